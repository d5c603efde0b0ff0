import { STEPS } from '../../shared/grid'
import { bestTile } from '../../shared/games/2048/state'
import { ARCADE_LINE, serve } from '../support/programs'
import { leaveSave, readData, readSave } from '../support/saves'
import { playOn, resume, startRun } from '../support/solo'
import { beforeLastMove, playWell } from '../support/tiles'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { centreOf, drag, fingerDrag } from './support/gestures'
import { SoloPlayer } from './support/solo-player'

test.use({ reducedMotion: 'no-preference' })

const capital = (word) => word[0].toUpperCase() + word.slice(1)

class TilePlayer extends SoloPlayer {
  game = { name: '2048' }

  /** Beside the screen, the same game is played by the rules alone. */
  async follow(run) {
    this.model = resume(run)
    await this.continueGame()
  }

  async seesBoardAfter(...moves) {
    for (const to of moves) this.model.act({ type: 'slide', to })
    const cells = this.page.getByRole('table', { name: 'Tiles' }).getByRole('cell')
    await expect(cells).toHaveText(this.model.state.board.map((value) => `${value || 'empty'}`))
    await this.seesScore(this.model.state.score)
  }
}

const midGame = (mode = 'even-4') => playWell(startRun('2048', mode, 'e2e'), ({ moves }) => moves === 30).run

async function continued(openApp, dataDir, run) {
  const opened = await openApp({ dataDir: leaveSave(dataDir, run) })
  const player = new TilePlayer(opened)
  await player.follow(run)
  return { ...opened, player }
}

test('it is played by buttons, arrows, WASD and sloppy drags, at any pace, and goes on after a restart', async ({
  openApp,
  newFolder,
}) => {
  const { app, page, player, dataDir } = await continued(openApp, newFolder(), midGame())
  const round = ['left', 'down', 'right', 'up']
  for (const to of round) await player.press(capital(to))
  await player.seesBoardAfter(...round)
  for (const key of 'asdw') await page.keyboard.press(key)
  await player.seesBoardAfter(...round)
  const centre = await centreOf(player.board)
  for (const { x, y } of round.map((to) => STEPS[to])) await drag(page, centre, [x * 380 + y * 300, y * 380 + x * 300])
  await player.seesBoardAfter(...round)
  await drag(page, centre, [5, 3])
  await player.seesBoardAfter()

  const twenty = Array.from({ length: 20 }, (_, index) => round[(index * 3) % 4])
  await Promise.all(twenty.map((to) => page.keyboard.down(`Arrow${capital(to)}`)))
  await player.seesBoardAfter(...twenty)
  await expectAccessible(page)

  await expect.poll(() => readSave(dataDir, '2048').actions.length).toBe(player.model.run.actions.length)
  await app.close()
  const again = new TilePlayer(await openApp({ dataDir }))
  await again.follow(player.model.run)
  await again.seesBoardAfter()

  await again.press('Reset')
  await again.press('New game')
  await again.seesScore(0)
  await expect(again.page.getByRole('cell', { name: 'empty' })).toHaveCount(14)
})

test('Game Over shows at once, and a click puts it aside to show the board', async ({ openApp, newFolder }) => {
  const { run, state } = playOn(startRun('2048', 'even-4', 'stuck'), { wildOneIn: 1e9 })
  const { page, player } = await continued(openApp, newFolder(), beforeLastMove(run))
  const { to } = run.actions.at(-1)[1]
  await player.press(capital(to))
  const word = page.getByRole('heading', { name: 'Game Over' })
  await expect(word).toHaveCSS('opacity', '1')
  await expect(player.button('Next')).toBeVisible()
  await expectAccessible(page)
  await page.mouse.click(...(await centreOf(word)))
  await expect(word).toHaveCSS('opacity', '0')
  await player.seesBoardAfter(to)

  await player.press('Next')
  await player.press('Skip')
  await expect(page.getByRole('row', { name: 'No name' })).toContainText(state.score.toLocaleString('en'))
  await expect(page.getByRole('switch', { name: 'Assisted' })).not.toBeChecked()
})

test('Undo at Game Over, by button or key, goes back one move and leaves one score', async ({ openApp, newFolder }) => {
  const { run, state } = playOn(startRun('2048', 'even-4', 'stuck'), { wildOneIn: 1e9 })
  const { page, player, dataDir } = await continued(openApp, newFolder(), beforeLastMove(run))
  const lastMove = capital(run.actions.at(-1)[1].to)
  for (const undo of [
    () => player.press('Undo last move'),
    () => player.press('Undo'),
    () => page.keyboard.press('u'),
  ]) {
    await player.press(lastMove)
    await player.sees('Game Over')
    await undo()
    await expect(player.board).toBeFocused()
    await player.seesBoardAfter()
    await player.sees('Assisted game')
  }
  await player.press(lastMove)
  await player.press('Next')
  expect(readData(dataDir, 'rankings.json').entries).toMatchObject([{ assisted: true, score: state.score }])
})

test('a hint from a worker and an undo lead to a win, which plays on and is ranked apart', async ({
  openApp,
  newFolder,
}) => {
  const games = Array.from({ length: 8 }, (_, seed) =>
    playWell(startRun('2048', 'twos-3', `${seed}`), (state) => bestTile(state) === 256),
  )
  const { run } = games.find(({ summary }) => summary.won && !summary.over)
  const { page, player, dataDir } = await continued(openApp, newFolder(), beforeLastMove(run))
  const { to } = run.actions.at(-1)[1]

  await player.press('Hint')
  await expect(page.getByRole('status').filter({ hasText: `Hint: ${capital(to)}` })).toBeVisible()
  expect(page.workers().filter((worker) => worker.url().includes('hint'))).toHaveLength(1)
  await player.sees('Assisted game')
  await page.keyboard.press(`Arrow${capital(to)}`)
  await player.sees('You made 256!')
  for (const key of 'wasd') await page.keyboard.press(key)
  await player.press('Keep going')
  await player.press('Undo')
  await player.seesBoardAfter()
  await player.press(capital(to))
  await player.seesBoardAfter(to)
  await player.press(page.getByRole('button', { name: 'Finish here' }))
  await player.press('Next')
  await player.press('Skip')

  await expect(page.getByRole('row', { name: 'No name' })).toContainText('Clear')
  await player.press(page.getByRole('switch', { name: 'Assisted' }))
  await player.sees('No scores yet')
  expect(readData(dataDir, 'rankings.json').entries).toMatchObject([{ mode: 'twos-3', assisted: true, won: true }])
})

for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
  test(`in browser mode it plays by touch at ${viewport.width} × ${viewport.height}`, async ({
    openBrowser,
    newFolder,
    later,
  }) => {
    const run = midGame('even-6')
    const command = serve(leaveSave(newFolder(), run))
    later(() => command.stop())
    const page = await openBrowser({ ...PHONE, viewport })
    await page.goto(await command.printed(ARCADE_LINE))
    const player = new TilePlayer({ page }, { touch: true })
    await player.follow(run)
    await fingerDrag(page, await centreOf(player.board), [20, 70])
    await player.press('Left')
    await player.seesBoardAfter('down', 'left')
    await player.press('Hint')
    await player.sees('Assisted game')
    await expectAccessible(page)
  })
}
