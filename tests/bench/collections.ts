import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { manyCards, withThumbnails } from '../support/collections'
import { launchApp } from '../support/electron'
import { inScratchFolder, median, rounded } from './measure'

const ROUNDS = 5

/** These run in the page. Each time is from the input to the frame after its result is there. */
const TOOLS = `
  window.nextFrame = () => new Promise(requestAnimationFrame)
  window.timeUntil = async (act, isDone) => {
    const startMs = performance.now()
    act()
    do await nextFrame(); while (!isDone())
    return performance.now() - startMs
  }
  window.openTab = (index, isDone) => timeUntil(() => document.querySelectorAll('[role=tab]')[index].click(), isDone)
  window.fpsWhile = async (eachFrame) => {
    const startMs = await nextFrame()
    let [frames, nowMs] = [0, startMs]
    for (; nowMs - startMs < 2000; frames++, nowMs = await nextFrame()) eachFrame()
    return (1000 * frames) / (nowMs - startMs)
  }
  window.scrollFps = (selector) => fpsWhile(() => document.querySelector(selector).scrollBy(0, 30))
  window.search = (text) => {
    const field = document.querySelector('[type=search]')
    const count = () => document.querySelector('.friends-tools p').textContent
    const before = count()
    field.select()
    return timeUntil(() => document.execCommand('insertText', false, text), () => count() !== before)
  }
`
const ROUND = `(async () => {
  const loaded = (images) => images.length >= 10 && [...images].every((image) => image.complete)
  const figures = { emptyFps: await fpsWhile(() => {}) }
  figures.friendsOpenMs = await openTab(1, () => document.querySelector('.friend-row'))
  figures.friendsScrollFps = await scrollFps('.friend-list')
  figures.firstSearchMs = await search('ㄱ')
  figures.searchMs = await search('exam')
  figures.galleryOpenMs = await openTab(2, () => loaded(document.querySelectorAll('.thumbnail img')))
  figures.galleryScrollFps = await scrollFps('.wall > *')
  return figures
})()`

async function measure(dataDir) {
  const app = await launchApp(withThumbnails(dataDir, 2000, 360), { flags: ['--disable-gpu'] })
  try {
    const page = await app.firstWindow()
    writeFileSync(join(dataDir, 'all.vcf'), manyCards(10_000))
    await page.getByRole('tab', { name: 'Friends' }).click()
    const startMs = performance.now()
    await page.locator('input[type=file]').setInputFiles(join(dataDir, 'all.vcf'))
    await page.getByText('10,008 friends').waitFor()
    const importMs = rounded(performance.now() - startMs)
    await page.getByRole('tab', { name: 'Gallery' }).click()
    await page.evaluate(TOOLS)
    const rounds = []
    for (let round = 0; round < ROUNDS; round++) rounds.push(await page.evaluate(ROUND))
    const medians = Object.keys(rounds[0]).map((key) => [key, rounded(median(rounds.map((each) => each[key])))])
    return { importMs, ...Object.fromEntries(medians) }
  } finally {
    await app.close()
  }
}

export const collections = { measure: () => inScratchFolder(measure) }
