import { launchApp } from '../support/electron'
import { leaveSave } from '../support/saves'
import { measureDrawing } from './drawing-frames'
import { countFrames } from './frame-counter'
import { inScratchFolder, inScratchWithCleanUp, median, rounded } from './measure'
import { crowdedTiles, expeditionFight, feverCascade, fullBoard, journeyFinale, SCENE_SECONDS } from './scenes'
import { measureTv } from './tv-frames'

const PAIRS = 5

const GAMES = {
  friendspang: { name: 'FriendsPang', busiestScene: feverCascade },
  journey: { name: 'FriendsPang', busiestScene: journeyFinale, wayToRankings: ['Menu', 'Rankings'] },
  expedition: { name: 'Random Tower Defense', busiestScene: expeditionFight },
  towerDefense: { name: 'Random Tower Defense', busiestScene: fullBoard },
  tiles: { name: '2048', busiestScene: crowdedTiles },
}

async function measureGame({ name, busiestScene, wayToRankings = ['Rankings'] }, dataDir) {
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
    let idleDraws = (await countFrames(page, 2)).draws
    if (await page.getByRole('application').count()) await page.keyboard.press('Escape')
    await press('Save and leave')
    for (const button of wayToRankings) await press(button)

    // The replay viewer shows the game's own screen, and the same scene every time.
    const pairs = []
    for (let pair = 0; pair < PAIRS; pair++) {
      const empty = (await countFrames(page, SCENE_SECONDS)).fps
      const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(run)) }
      await page.locator('input[type=file]').setInputFiles(file)
      await page.getByRole('radio', { name: `${speed}×`, exact: true }).click()
      await page.getByRole('slider').fill(String(from))
      pairs.push({ empty, busy: (await countFrames(page, SCENE_SECONDS)).drawnFps })
      await press('Pause')
      idleDraws += (await countFrames(page, 1)).draws
      await press('Close')
    }
    return { pairs, idleDraws, load }
  } finally {
    await app.close()
  }
}

async function measure() {
  const scenes = { ...(await inScratchWithCleanUp(measureDrawing)), ...(await inScratchWithCleanUp(measureTv)) }
  for (const [id, game] of Object.entries(GAMES))
    scenes[id] = await inScratchFolder((dataDir) => measureGame(game, dataDir))

  const figures = { worstFpsRatio: Infinity, idleDraws: 0 }
  for (const [id, { pairs, idleDraws, load }] of Object.entries(scenes)) {
    const typical = (read) => rounded(median(pairs.map(read)))
    const ratio = typical(({ busy, empty }) => busy / empty)
    figures.worstFpsRatio = Math.min(figures.worstFpsRatio, ratio)
    figures.idleDraws += idleDraws
    figures[`${id}Fps`] = typical(({ busy }) => busy)
    figures[`${id}EmptyFps`] = typical(({ empty }) => empty)
    figures[`${id}Load`] = load
  }
  return figures
}

export const frames = { measure, atLeast: { worstFpsRatio: 0.95 }, atMost: { idleDraws: 0 } }
