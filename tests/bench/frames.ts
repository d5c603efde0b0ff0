import { launchApp } from '../support/electron'
import { leaveSave } from '../support/saves'
import { inScratchFolder, median, rounded } from './measure'
import { crowdedTiles, feverCascade, fullBoard, SCENE_SECONDS } from './scenes'

const PAIRS = 5

const GAMES = {
  friendspang: { name: 'FriendsPang', busiestScene: feverCascade },
  towerDefense: { name: 'Random Tower Defense', busiestScene: fullBoard },
  tiles: { name: '2048', busiestScene: crowdedTiles },
}

/** Runs in the page. A frame counts as drawn if a canvas was cleared in it, as Konva does before each draw. */
const WATCH = `(seconds) => new Promise((resolve) => {
  const { prototype } = CanvasRenderingContext2D
  const { clearRect } = prototype
  let [draws, drawsBefore, frames, drawnFrames, startMs] = [0, 0, 0, 0, null]
  prototype.clearRect = function (...area) {
    draws++
    clearRect.apply(this, area)
  }
  requestAnimationFrame(function onFrame(nowMs) {
    if (startMs !== null) frames++
    if (startMs !== null && draws > drawsBefore) drawnFrames++
    startMs ??= nowMs
    drawsBefore = draws
    const passed = (nowMs - startMs) / 1000
    if (passed < seconds) return requestAnimationFrame(onFrame)
    prototype.clearRect = clearRect
    resolve({ fps: frames / passed, drawnFps: drawnFrames / passed, draws })
  })
})`

const watch = (page, seconds) => page.evaluate(`(${WATCH})(${seconds})`)

async function measureGame({ name, busiestScene }, dataDir) {
  const { run, from, speed, load } = busiestScene()
  const unfinished = { ...run, ticks: from * 30, actions: run.actions.filter(([tick]) => tick <= from * 30) }
  const app = await launchApp(leaveSave(dataDir, unfinished), { flags: ['--disable-gpu'] })
  try {
    const page = await app.firstWindow()
    const press = (label) => page.getByRole('button', { name: label }).click()
    await press(name)
    await press(/^Continue/)
    await page.getByRole('application').waitFor()
    if (await page.getByText('Paused').isHidden()) await page.keyboard.press('p')
    await page.getByText('Paused').waitFor()
    // What was in the air comes down first.
    await page.waitForTimeout(1500)
    let idleDraws = (await watch(page, 2)).draws
    if (await page.getByRole('application').count()) await page.keyboard.press('Escape')
    await press('Save and leave')
    await press('Rankings')

    // The replay viewer shows the game's own screen, and the same scene every time.
    const pairs = []
    for (let pair = 0; pair < PAIRS; pair++) {
      const empty = (await watch(page, SCENE_SECONDS)).fps
      const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(run)) }
      await page.locator('input[type=file]').setInputFiles(file)
      await page.getByRole('radio', { name: `${speed}×`, exact: true }).click()
      await page.getByRole('slider').fill(String(from))
      pairs.push({ empty, busy: (await watch(page, SCENE_SECONDS)).drawnFps })
      await press('Pause')
      idleDraws += (await watch(page, 1)).draws
      await press('Close')
    }
    const middle = (read) => rounded(median(pairs.map(read)))
    return {
      ratio: middle(({ busy, empty }) => busy / empty),
      fps: middle(({ busy }) => busy),
      emptyFps: middle(({ empty }) => empty),
      idleDraws,
      load,
    }
  } finally {
    await app.close()
  }
}

async function measure() {
  const figures = { worstFpsRatio: Infinity, idleDraws: 0 }
  for (const [id, game] of Object.entries(GAMES)) {
    const { ratio, fps, emptyFps, idleDraws, load } = await inScratchFolder((dataDir) => measureGame(game, dataDir))
    figures.worstFpsRatio = Math.min(figures.worstFpsRatio, ratio)
    figures.idleDraws += idleDraws
    Object.assign(figures, { [`${id}Fps`]: fps, [`${id}EmptyFps`]: emptyFps, [`${id}Load`]: load })
  }
  return figures
}

export const frames = { measure, atLeast: { worstFpsRatio: 0.95 }, atMost: { idleDraws: 0 } }
