import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { chromiumOptions, ROOT } from '../support/programs'
import { startRun } from '../support/solo'
import { inScratchWithCleanUp, percentile, rounded } from './measure'
import { startHost } from './servers'

const GAMES = 100

/** Runs in the page. Each question is timed as a player waits for it: from the asking to the answer. */
const ASK_IN_TURN = `async (workerUrl, questions) => {
  const worker = (window.hintWorker ??= new Worker(workerUrl, { type: 'module' }))
  const answers = []
  for (const question of questions) {
    const startMs = performance.now()
    const { data } = await new Promise((resolve, reject) => {
      worker.onmessage = resolve
      worker.onerror = () => reject(new Error('The hint worker failed'))
      worker.postMessage(question)
    })
    answers.push({ to: data, ms: performance.now() - startMs })
  }
  return answers
}`

/** The built game's own worker, in Chromium. */
async function openWorker(dataDir, later) {
  const file = readdirSync(join(ROOT, 'out/renderer/assets')).find((name) => /^hint\.worker.*\.js$/.test(name))
  if (!file) throw new Error('The build has no hint worker')
  const { url } = await startHost(dataDir, later)
  const browser = await chromium.launch(chromiumOptions())
  later(() => browser.close())
  const page = await browser.newPage()
  await page.goto(url)
  return (questions) => page.evaluate(`(${ASK_IN_TURN})('/assets/${file}', ${JSON.stringify(questions)})`)
}

const bestTile = ({ state }) => Math.max(...state.board)
const isPlaying = (game) => !game.summary.over && bestTile(game) < 4096

async function measure(dataDir, later) {
  const askWorker = await openWorker(dataDir, later)
  const games = Array.from({ length: GAMES }, (_, index) => startRun('2048', 'twos-4', `hint ${index}`))
  const moveMs = []
  // The games move in step, since a call into the page for each move would take as long as the search.
  for (let playing = games; playing.length > 0; playing = playing.filter(isPlaying)) {
    const answers = await askWorker(playing.map(({ state }) => [state.board, state.tuning.foursInTen[state.deal]]))
    for (const [index, { to, ms }] of answers.entries()) {
      moveMs.push(ms)
      if (playing[index].act({ type: 'slide', to }) !== null) throw new Error(`The rules refused the hint "${to}"`)
    }
  }
  const reached = (tile) => games.filter((game) => bestTile(game) >= tile).length / GAMES
  return {
    reached2048: reached(2048),
    reached4096: reached(4096),
    meanMoveMs: rounded(moveMs.reduce((sum, ms) => sum + ms) / moveMs.length),
    p99MoveMs: rounded(percentile(moveMs, 0.99)),
  }
}

export const hint = {
  measure: () => inScratchWithCleanUp(measure),
  atLeast: { reached2048: 0.98, reached4096: 0.9 },
  atMost: { meanMoveMs: 5 },
}
