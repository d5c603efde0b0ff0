import { t } from 'i18next'
import Papa from 'papaparse'
import { newContext, paintPicture } from '../drawing/surface'
import { gameName } from '../i18n'
import { download } from '../ui/controls/download'
import { dateOf, eveningPage, type Evening } from './page'
import './page.css'
import './print.css'

const PRINT_PX = 480
/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff'
/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^[=+\-@＝＋－＠#$(.\d]|^(true|false)$/i

const asText = (text: string): string => (NOT_TEXT.test(text) ? `'${text}` : text)

/** A row for each player of each game. */
export function scoresCsv({ results, language }: Evening): string {
  const data = results.flatMap(({ game, finishedAt, places }, index) => {
    const date = new Date(finishedAt).toLocaleDateString(language)
    const people = places.filter(({ computer }) => !computer).sort((a, b) => a.place - b.place)
    return people.map(({ name, place, points }) => [date, index + 1, gameName(t, game), asText(name), place, points])
  })
  return BYTE_ORDER_MARK + Papa.unparse({ fields: t('evening.columns', { returnObjects: true }), data })
}

export function saveScores(evening: Evening): void {
  download(scoresCsv(evening), `${t('evening.scores')} ${dateOf(evening)}.csv`, 'text/csv')
}

export async function printEvening(evening: Evening): Promise<void> {
  const page = await eveningPage(evening, document, (marks, artists) => {
    const context = newContext(PRINT_PX)
    paintPicture(context, marks, { artists })
    return context.canvas
  })
  document.querySelector('body > .evening')?.remove()
  document.body.append(page)
  addEventListener('afterprint', () => page.remove(), { once: true })
  print()
}
