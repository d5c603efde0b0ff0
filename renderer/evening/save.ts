import { t } from 'i18next'
import { newContext, paintPicture } from '../drawing/surface'
import { download } from '../ui/controls/download'
import tokens from '../ui/tokens.css?inline'
import { dateOf, elementsOf, eveningPage, type Evening } from './page'
import style from './page.css?inline'
// Vite bundles a worker with all that it imports, which is what a page that stands alone needs.
import playerUrl from './player?worker&url'

const STILL_PX = 480
/** The file may fetch nothing, from anywhere. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"

/** One HTML file, which opens with no network. */
export async function saveEvening(evening: Evening): Promise<void> {
  const script = await (await fetch(playerUrl)).text()
  const owner = document.implementation.createHTMLDocument()
  const [make, still] = [elementsOf(owner), newContext(STILL_PX)]
  const page = await eveningPage(evening, owner, (marks, places, label) => {
    const artists = places.map(({ id, colour }) => ({ id, colour }))
    paintPicture(still, marks, { artists })
    const button = make('button', '', Object.assign(make('img', ''), { src: still.canvas.toDataURL(), alt: label }))
    button.dataset.picture = JSON.stringify({ marks, artists })
    return button
  })
  const title = `${t('evening.title')} ${dateOf(evening)}`
  const html = [
    `<!doctype html><html lang="${evening.language}"><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1">${make('title', '', title).outerHTML}`,
    `<style>${tokens}${style}body{background:var(--paper)}</style>`,
    `<body>${page.outerHTML}<script>${script}</script>`,
  ]
  download(html.join('\n'), `${title}.html`, 'text/html')
}
