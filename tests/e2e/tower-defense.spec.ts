import { once } from 'node:events'
import { towerAt } from '../../shared/games/tower-defense/state'
import { mergeableTowers } from '../../shared/games/tower-defense/towers'
import { at } from '../support/defense'
import { defend, playDefense } from '../support/defender'
import { ARCADE_LINE, serve } from '../support/programs'
import { leaveSave, readData, readSave } from '../support/saves'
import { startRun } from '../support/solo'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { Defender } from './support/defender'

test.use({ reducedMotion: 'no-preference' })

/** A new Field whose first three draws are twins. */
function luckyRun() {
  for (let seed = 0; ; seed++) {
    const playback = startRun('tower-defense', 'field-easy', `lucky ${seed}`)
    const run = structuredClone(playback.run)
    for (const cell of [0, 1, 2]) playback.act({ type: 'draw', cell })
    if (mergeableTowers(playback.state).size === 3 && playback.state.towers[0].grade === 'C') return run
  }
}

/** A game that is won or lost a few seconds on, with no further action. */
function runNear(mode, choose, hasArrived) {
  const playback = startRun('tower-defense', mode, 'ending')
  const { run } = playDefense(playback, choose, hasArrived)
  const ticks = run.ticks - 90
  return { ...run, ticks, actions: run.actions.filter(([tick]) => tick <= ticks) }
}

test('towers are drawn, merged by dragging and sold with the mouse, all in a pause', async ({ openApp, newFolder }) => {
  const player = new Defender(await openApp({ dataDir: leaveSave(newFolder(), luckyRun()) }))
  const { page } = player
  await player.continueGame()
  await player.press('Pause')
  await player.sees('You can still build')

  for (const cell of [at(4, 7), at(4, 7), at(6, 6), at(6, 6), at(8, 9)]) await player.choose(cell)
  // Sell takes Draw's place, and must not get the second click.
  await page.getByRole('button', { name: /^Draw/ }).dblclick({ delay: 60 })
  await player.seesGold(50)
  await player.sees('3/3')
  await expectAccessible(page)
  expect((await player.saved(3)).route).toHaveLength(17)

  await page.mouse.move(...(await player.centreOf(at(4, 7))))
  await page.mouse.down()
  await page.mouse.move(...(await player.centreOf(at(8, 9))), { steps: 5 })
  await page.mouse.up()
  const merged = await player.saved(4)
  expect([merged.towers, merged.route.length]).toMatchObject([[{ cell: at(8, 9), grade: 'B' }], 15])

  await player.press('Target: First')
  await expect(player.button('Target: Last')).toBeVisible()
  await player.press(page.getByRole('button', { name: 'Sell 90' }))
  await player.seesGold(140)
  await player.press(page.getByRole('button', { name: /^Power, level 1/ }))
  await player.seesGold(40)
  await player.choose(at(8, 9))
  await player.sees('Not enough gold')
  expect(await player.saved(7)).toMatchObject({ towers: [], levels: { power: 1 }, ticksLeft: merged.ticksLeft })
})

test('the same by keys alone, and a refusal says why', async ({ openApp, newFolder }) => {
  const player = new Defender(await openApp({ dataDir: leaveSave(newFolder(), luckyRun()) }))
  const keys = async (...codes) => {
    for (const code of codes) await player.page.keyboard.press(code)
  }
  await player.continueGame()
  await keys('KeyP', 'KeyQ')
  await player.sees('Choose a cell')
  await keys('ArrowLeft', ...Array(7).fill('ArrowLeft'), 'KeyQ')
  await player.sees('cannot stand on the enemies’ path')
  await keys('ArrowUp', 'KeyQ', 'KeyE')
  await player.sees('A merge takes three')
  await keys('ArrowDown', 'ArrowDown', 'KeyQ', 'ArrowUp', 'ArrowRight', 'KeyQ')
  await player.sees('would seal the way')
  await player.seesGold(100)

  await keys('ArrowRight', 'KeyQ', 'KeyE')
  expect((await player.saved(4)).towers).toMatchObject([{ cell: at(2, 7), grade: 'B' }])
  await keys('KeyT', 'KeyN', 'KeyN')
  await player.seesGold(140)
  await player.sees('Stage 1/10')
  await player.sees('Wait until all')

  await keys('Escape', 'Escape')
  await player.sees('You can still build')
  await keys('Digit3', 'KeyP')
  await expect(player.button('Speed 3×')).toBeVisible()
  await expect(player.page.getByRole('img', { name: /^Lives 4\d of 50/ })).toBeVisible()
  await keys('Escape')
  await expect(player.button('Save and leave')).toBeVisible()
})

test('a first Maze is explained and carved, and after a kill it resumes mid-stage', async ({ openApp }) => {
  const first = await openApp()
  let player = new Defender(first)
  await player.openGame()
  await player.press(player.page.getByRole('radio', { name: 'Maze' }))
  await player.press(player.page.getByRole('radio', { name: 'Hard' }))
  await expectAccessible(player.page)
  await player.press('Start')
  await player.sees('shortest way to the heart')
  await expectAccessible(player.page)
  await player.press('Let’s go!')
  await expect(player.button('Call now')).toBeVisible()

  const cell = defend({ ...(await player.saved(0)), phase: 'playing' }).cell
  await player.choose(cell)
  await player.choose(cell)
  await player.press('Call now')
  await player.sees('Stage 1/10')
  await expect.poll(() => player.secondsLeft()).toBeLessThan(36)
  const process = first.app.process()
  const secondsAtKill = await player.secondsLeft()
  process.kill('SIGKILL')
  await once(process, 'exit')

  const saved = await player.saved(2)
  expect([saved.difficulty, saved.stage, saved.spawned > 2]).toEqual(['hard', 1, true])
  expect(saved.ticksLeft / 30 - secondsAtKill).toBeLessThanOrEqual(2)
  player = new Defender(await openApp({ dataDir: first.dataDir }))
  await player.continueGame()
  await player.sees('Stage 1/10')
  expect(await player.secondsLeft()).toBe(Math.ceil(saved.ticksLeft / 30))
  await player.choose(cell)
  const { type, grade } = towerAt(saved, cell)
  await expect(player.page.getByRole('heading', { name: `${type} ${grade}` })).toBeVisible()
})

test('killing the boss is Clear: play goes on, and is finished, ranked and replayed', async ({
  openApp,
  newFolder,
}) => {
  const run = runNear(
    'loop-easy',
    (state) => (state.stage < 10 ? defend(state) : null),
    (state) => state.phase === 'cleared',
  )
  const opened = await openApp({ dataDir: leaveSave(newFolder(), run) })
  const player = new Defender(opened)
  await player.continueGame()
  await player.sees('Boss')
  await player.press('Resume')
  await player.sees('The boss is down')
  await expectAccessible(player.page)
  await player.press('Play on, endlessly')
  await player.sees('Stage 11')
  await player.press('Finish here')
  await player.press(player.page.getByRole('dialog').getByRole('button', { name: 'Finish here' }))
  await player.sees('You held all 10 stages')
  await player.press('Next')
  await player.press('Skip')

  const [entry] = readData(opened.dataDir, 'rankings.json').entries
  expect([entry.mode, entry.won, entry.score > 13_000]).toEqual(['loop-easy', true, true])
  await expect(player.page.locator('tr[aria-current]')).toContainText(`Clear New${entry.score.toLocaleString('en')}`)
  await player.press('Watch the replay')
  await player.page.getByRole('slider').press('End')
  await player.seesScore(entry.score)

  await test.step('a paused replay draws nothing, though its controls are used', async () => {
    const { page } = player
    const twoFrames = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
    await page.getByRole('slider').press('Home')
    await player.press('Pause')
    await twoFrames()
    await page.evaluate(() => {
      globalThis.draws = 0
      CanvasRenderingContext2D.prototype.clearRect = () => globalThis.draws++
    })
    await page.getByRole('radio', { name: '2×', exact: true }).click()
    await twoFrames()
    expect(await page.evaluate(() => globalThis.draws)).toBe(0)
    await page.getByRole('slider').press('End')
    await expect.poll(() => page.evaluate(() => globalThis.draws)).toBeGreaterThan(0)
  })
})

test('a new game in place of a cleared one ranks that one', async ({ openApp, newFolder }) => {
  const { run, summary } = playDefense(
    startRun('tower-defense', 'loop-easy', 'ending'),
    defend,
    (state) => state.phase === 'cleared',
  )
  const player = new Defender(await openApp({ dataDir: leaveSave(newFolder(), run) }))
  await player.openGame()
  await player.press('Start')
  await player.sees('already won')
  await player.press('New game')
  await player.sees('Get ready')
  await expect(() =>
    expect(readData(player.dataDir, 'rankings.json').entries).toMatchObject([{ won: true, score: summary.score }]),
  ).toPass()
  await expect.poll(() => readSave(player.dataDir, 'tower-defense')?.seed).toMatch(/^(?!ending)/)
})

test('eighty on the Loop is Game Over, with the reason', async ({ openApp, newFolder }) => {
  const run = runNear('loop-normal', () => null)
  const player = new Defender(await openApp({ dataDir: leaveSave(newFolder(), run) }))
  await player.continueGame()
  await player.press('Resume')
  await player.sees('Game Over')
  await player.sees('80 enemies gathered')
  await player.press('Next')
  await player.seesScore(1000)
})

for (const [way, viewport] of [
  ['upright', PHONE.viewport],
  ['on its side', { width: 640, height: 360 }],
]) {
  test(`it plays by touch on a small screen ${way}`, async ({ openBrowser, newFolder, later }) => {
    const dataDir = leaveSave(newFolder(), luckyRun())
    const command = serve(dataDir)
    later(() => command.stop())
    const page = await openBrowser({ ...PHONE, viewport })
    await page.goto(await command.printed(ARCADE_LINE))
    const player = new Defender({ page, dataDir }, { touch: true })
    await player.continueGame()
    await player.press('Pause')
    for (const cell of [at(3, 3), at(5, 5), at(7, 3)]) {
      await player.choose(cell)
      await player.press(page.getByRole('button', { name: /^Draw/ }))
    }
    await expectAccessible(page)
    for (const button of await page.getByRole('button').all()) await expect(button).toBeInViewport({ ratio: 1 })

    const devTools = await page.context().newCDPSession(page)
    for (const [type, cell] of [['touchStart', at(3, 3)], ['touchMove', at(5, 5)], ['touchEnd']]) {
      const points = cell ? [await player.centreOf(cell)] : []
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) })
    }
    expect((await player.saved(4)).towers).toMatchObject([{ cell: at(5, 5), grade: 'B' }])
  })
}
