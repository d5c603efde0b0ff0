import { once } from 'node:events'
import { ARCADE_LINE, serve } from '../support/programs'
import { leaveSave, manyEntries, readSave, writeData } from '../support/saves'
import { playOn, resume, startRun } from '../support/solo'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { PangPlayer, runNearItsEnd } from './support/pang-player'

test.use({ reducedMotion: 'no-preference' })

function dealtRun(mode, seed) {
  const playback = startRun('friendspang', mode, seed)
  while (!playback.state.isSettled) playback.extend(1)
  return playback.run
}

test('offline, a Classic game is dragged, killed, continued, finished, named, ranked and replayed', async ({
  openApp,
}) => {
  let opened = await openApp()
  const { dataDir } = opened
  let player = new PangPlayer(opened)
  const requests = []
  opened.page.on('request', (request) => requests.push(new URL(request.url()).protocol))
  await opened.page.context().setOffline(true)

  await test.step('the first game is explained, and starts at nothing', async () => {
    await player.openGame()
    await expectAccessible(player.page)
    await player.press('Start')
    await player.sees('Swap two neighbours')
    await expectAccessible(player.page)
    expect(await player.secondsLeft()).toBe(240)
    await player.press('Let’s go!')
    await player.seesScore(0)
    await expectAccessible(player.page)
  })

  let score
  await test.step('a sloppy drag scores, and so does one released outside the window', async () => {
    const first = (await player.look(0)).move
    await player.drag(first, 2.2, -1.9)
    const { move: second, state } = await player.look(1)
    expect(state.score).toBeGreaterThanOrEqual(369)

    const end = await player.drag(second, 16, 9)
    const { width, height } = await player.page.evaluate(() => ({ width: innerWidth, height: innerHeight }))
    expect(end.x < 0 || end.y < 0 || end.x > width || end.y > height).toBe(true)
    const after = await player.look(2)
    expect(after.run.actions.map(([, action]) => action)).toEqual([first, second])
    score = after.state.score
    expect(score).toBeGreaterThanOrEqual(state.score + 369)
    await player.seesScore(score)
    expect(new Set(requests)).toEqual(new Set(['app:']))
  })

  await test.step('after kill -9, Continue returns to within two seconds', async () => {
    const process = opened.app.process()
    const secondsAtKill = await player.secondsLeft()
    process.kill('SIGKILL')
    await once(process, 'exit')
    const { state } = resume(readSave(dataDir))
    expect(state.ticksLeft / 30 - secondsAtKill).toBeLessThanOrEqual(2)

    opened = await openApp({ dataDir })
    player = new PangPlayer(opened)
    await player.continueGame()
    await player.seesScore(score)
    expect(await player.secondsLeft()).toBeLessThanOrEqual(Math.ceil(state.ticksLeft / 30))
    await opened.app.close()
  })

  await test.step('the game ends, and a name is entered on the buttons', async () => {
    // As if the player had sat still for nearly four minutes.
    const idle = resume(readSave(dataDir))
    idle.extend(idle.state.ticksLeft - 45)
    writeData(dataDir, 'saves/friendspang.json', { run: idle.run })

    opened = await openApp({ dataDir })
    player = new PangPlayer(opened)
    await player.continueGame()
    await player.sees('The End')
    await player.press('Next')
    await player.seesScore(score)
    await expect(player.button('OK')).toBeDisabled()
    for (const key of ['Z', 'o', 'x', 'Backspace', 'e']) await player.press(key)
    await expectAccessible(player.page)
    await player.press('OK')
    await expect(player.page.locator('tr[aria-current]')).toContainText(`1Zoe New${score.toLocaleString('en')}`)
    await expectAccessible(player.page)
    await opened.app.close()
  })

  await test.step('after a restart the ranking is there, and its replay plays, pauses, seeks and hurries', async () => {
    player = new PangPlayer(await openApp({ dataDir }))
    const { page } = player
    await player.sees(`Best ${score.toLocaleString('en')}`)
    await player.openRankings('Classic')
    await player.press(page.getByRole('row', { name: 'Zoe' }).getByRole('button', { name: 'Watch the replay' }))
    await player.seesScore(score)
    await player.press('Pause')
    await expectAccessible(page)

    const position = page.getByRole('slider', { name: 'Position' })
    await position.fill('0')
    await player.seesScore(0)
    await position.fill('236')
    await player.seesScore(score)
    await expect(page.getByRole('timer')).toHaveText(/0:0[5-9]/)
    await player.press(page.getByRole('radio', { name: '4×' }))
    await page.keyboard.press('ArrowLeft')
    await expect(position).toHaveValue('231')
    await page.keyboard.press('Space')
    await expect(player.button('Watch again')).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(position).toBeHidden()
  })
})

test('tiles swap by two clicks, by a click and an arrow, and by keys alone', async ({ openApp, newFolder }) => {
  const player = new PangPlayer(await openApp({ dataDir: leaveSave(newFolder(), dealtRun('classic', 'keys')) }))
  const { mouse, keyboard } = player.page
  const click = ({ x, y }) => mouse.click(x, y)
  const arrow = (direction) => keyboard.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`)
  await player.continueGame()

  await player.drag({ swap: 0, to: 'left' }, 3, 0)
  const byClicks = (await player.look(0)).move
  await player.drag(byClicks, 0.2, 0.1)
  await click(await player.point(byClicks, 1))

  const byArrow = (await player.look(1)).move
  await click(await player.point(byArrow))
  await arrow(byArrow.to)

  const byKeys = (await player.look(2)).move
  for (let step = 0; step < 6; step++) for (const direction of ['up', 'left']) await arrow(direction)
  for (let row = 0; row < Math.floor(byKeys.swap / 7); row++) await keyboard.press('KeyS')
  for (let column = 0; column < byKeys.swap % 7; column++) await arrow('right')
  await expect(player.board).toContainText(`row ${Math.floor(byKeys.swap / 7) + 1}, column ${(byKeys.swap % 7) + 1}`)
  await keyboard.press('Space')
  await arrow(byKeys.to)

  const { run, state } = await player.look(3)
  expect(run.actions.map(([, action]) => action)).toEqual([byClicks, byArrow, byKeys])
  await player.seesScore(state.score)
})

test('a pause covers the board and stops the clock, also when focus is lost, and Restart asks first', async ({
  openApp,
  newFolder,
}) => {
  const { run } = playOn(startRun('friendspang', 'classic', 'pause'), { toTick: 600 })
  const opened = await openApp({ dataDir: leaveSave(newFolder(), run) })
  const { app, page, dataDir } = opened
  const player = new PangPlayer(opened)
  await player.continueGame()
  const boardBox = await player.board.boundingBox()

  await page.keyboard.press('Escape')
  const cover = page.getByRole('region', { name: 'Paused' })
  expect(await cover.boundingBox()).toEqual(boardBox)
  await expectAccessible(page)
  const secondsAtPause = await player.secondsLeft()
  await page.waitForTimeout(1500)
  expect(await player.secondsLeft()).toBe(secondsAtPause)
  await page.keyboard.press('Enter')
  await expect.poll(() => player.secondsLeft()).toBeLessThan(secondsAtPause)

  // Playwright keeps a page focused whatever its window does.
  const devTools = await page.context().newCDPSession(page)
  for (const enabled of [true, false]) await devTools.send('Emulation.setFocusEmulationEnabled', { enabled })
  await app.evaluate(({ BrowserWindow }) => new BrowserWindow({ width: 100, height: 100, x: 0, y: 0 }).focus())
  await expect(cover).toBeVisible()

  await player.press('Restart')
  await player.press('Cancel')
  expect(readSave(dataDir).seed).toBe('pause')
  await player.press('Restart')
  await player.press('New game')
  await player.seesScore(0)
  await expect.poll(() => readSave(dataDir).seed).not.toBe('pause')

  await player.press('Pause')
  await player.press('Save and leave')
  await player.press('Start')
  await player.sees('Start a new game?')
  await player.press('Cancel')
  await player.press('Exit')
  await player.sees('Continue at 0 points')
})

test('Continue shows the board and counts in before the clock runs, and leaving again buys no second look', async ({
  openApp,
  newFolder,
}) => {
  const { run } = playOn(startRun('friendspang', 'classic', 'count'), { toTick: 600 })
  const player = new PangPlayer(await openApp({ dataDir: leaveSave(newFolder(), run) }))
  const { page } = player
  const countIn = page.getByRole('region', { name: 'Get ready' })
  await player.openGame()
  const continueButton = page.getByRole('button', { name: /^Continue/ })
  await expect(continueButton).toBeVisible()
  // The page's time moves only when the test moves it.
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  async function continueGame() {
    await player.press(continueButton)
    await expect.poll(() => page.clock.runFor(50).then(() => countIn.isVisible()), { intervals: [50] }).toBe(true)
  }

  await continueGame()
  await expect(countIn).toHaveCSS('background-image', 'none')
  await expect(page.locator('canvas')).toBeVisible()
  const seconds = await player.secondsLeft()
  await page.clock.runFor(1200)
  await expect(countIn).toBeVisible()
  expect(await player.secondsLeft()).toBe(seconds)
  await expect
    .poll(() => page.clock.runFor(700).then(() => player.secondsLeft()), { intervals: [50] })
    .toBeLessThan(seconds)

  await player.press('Pause')
  await player.press('Resume')
  await expect(player.board).toBeVisible()
  await player.press('Pause')
  await player.press('Save and leave')
  await continueGame()
  await expect(countIn).toHaveCSS('background-image', /gradient/)
})

test('in Blitz a swap fires before the release', async ({ openApp, newFolder }) => {
  const player = new PangPlayer(await openApp({ dataDir: leaveSave(newFolder(), dealtRun('blitz', 'eager')) }))
  await player.continueGame()
  await player.drag((await player.look(0)).move, 0.5, 0.1, { release: false })
  const { state } = await player.look(1)
  expect(state.score).toBeGreaterThan(0)
  await player.seesScore(state.score)
  await expectAccessible(player.page)
})

test('in Korean the end is 끝, and a real keyboard gives a Hangul name in place of the last one', async ({
  openApp,
  newFolder,
}) => {
  const dataDir = leaveSave(newFolder(), runNearItsEnd('blitz', 'hangul', 2).run, { name: 'Before' })
  const { page } = await openApp({ dataDir, locale: 'ko_KR' })
  await page.getByRole('button', { name: '프렌즈팡' }).press('Enter')
  await expect(page.getByRole('button', { name: /^이어 하기/ })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { name: '끝' })).toBeVisible()
  await expect(page.getByRole('button', { name: '다음' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('textbox')).toHaveValue('Before')

  const devTools = await page.context().newCDPSession(page)
  await page.keyboard.insertText('하')
  await devTools.send('Input.imeSetComposition', { text: '나', selectionStart: 1, selectionEnd: 1 })
  await page.getByRole('button', { name: '영문' }).click()
  await page.getByRole('button', { name: 'J', exact: true }).click()
  await page.keyboard.press('Enter')
  await expect(page.locator('tr[aria-current]').getByRole('rowheader')).toHaveText('하나J 방금')
})

test('keys still being pressed at time-up do not skip the ending', async ({ openApp, newFolder }) => {
  const player = new PangPlayer(
    await openApp({ dataDir: leaveSave(newFolder(), runNearItsEnd('classic', 'keen', 2).run) }),
  )
  await player.continueGame()
  // From inside the page, so that a slow test runner leaves no gap between keys.
  const hammering = await player.page.evaluate(() => setInterval(() => dispatchEvent(new KeyboardEvent('keydown')), 50))
  await expect(player.button('Next')).toBeVisible()
  await player.page.waitForTimeout(1000)
  await expect(player.button('Next')).not.toBeFocused()
  await player.page.evaluate((timer) => clearInterval(timer), hammering)
  await expect(player.button('Next')).toBeFocused()
})

test('the home screen and the fullest menu fit the smallest window', async ({ openApp, newFolder }) => {
  const dataDir = leaveSave(newFolder(), startRun('tower-defense', 'loop-easy', 'small').run)
  const entries = manyEntries(1).map((entry) => ({ ...entry, game: 'tower-defense', mode: 'loop-easy' }))
  writeData(dataDir, 'rankings.json', { entries, clearedWins: [] })
  const opened = await openApp({ dataDir })
  const player = new PangPlayer(opened)
  await opened.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(900, 640))
  await opened.page.waitForFunction(() => innerWidth === 900)
  await expect(opened.page.getByText('FriendsPang')).toBeInViewport({ ratio: 1 })
  await expectAccessible(opened.page)
  await player.press(opened.page.getByRole('button', { name: 'Random Tower Defense' }))
  await expect(opened.page.getByRole('button', { name: /^Continue/ })).toBeVisible()
  await expectAccessible(opened.page)
})

for (const [way, viewport] of [
  ['upright', PHONE.viewport],
  ['on its side', { width: 640, height: 360 }],
]) {
  test(`in browser mode it plays by touch on a small screen ${way}`, async ({ openBrowser, newFolder, later }) => {
    const dataDir = leaveSave(newFolder(), dealtRun('blitz', 'touch'))
    const command = serve(dataDir)
    later(() => command.stop())
    const page = await openBrowser({ ...PHONE, viewport })
    await page.goto(await command.printed(ARCADE_LINE))
    const player = new PangPlayer({ page, dataDir }, { touch: true })
    await player.continueGame()
    expect((await player.board.boundingBox()).width / 7).toBeGreaterThanOrEqual(44)

    const swiped = (await player.look(0)).move
    const devTools = await page.context().newCDPSession(page)
    const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints })
    await touch('touchStart', await player.point(swiped))
    await touch('touchMove', await player.point(swiped, 0.9, 0.3))
    await touch('touchEnd')

    const tapped = (await player.look(1)).move
    for (const { x, y } of [await player.point(tapped), await player.point(tapped, 1)]) await page.touchscreen.tap(x, y)
    const { run, state } = await player.look(2)
    expect(run.actions.map(([, action]) => action)).toEqual([swiped, tapped])
    await player.seesScore(state.score)
    await expectAccessible(page)
  })
}
