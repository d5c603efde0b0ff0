import { STAGES } from '../../shared/games/friendspang/stages'
import { JOURNEY_BOTS, playStage } from '../support/journey'
import { ARCADE_LINE, serve } from '../support/programs'
import { leaveSave, readData, writeData } from '../support/saves'
import { playOn, startRun } from '../support/solo'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { PangPlayer } from './support/pang-player'
import { Player } from './support/player'

function wonUpTo(dataDir, count) {
  const { run } = playStage(STAGES['journey-1'], 'won', JOURNEY_BOTS.sensible)
  const modes = Object.keys(STAGES).slice(0, count)
  writeData(
    dataDir,
    'progress.json',
    modes.map((mode, index) => ({ stars: 1 + (index % 3), score: 1, run: { ...run, mode } })),
  )
  return dataDir
}

test('a stage is won by dragging, earns its stars under the last name, and opens the next', async ({
  openApp,
  newFolder,
}) => {
  const { run, stars } = playStage(STAGES['journey-1'], 'won', JOURNEY_BOTS.sensible)
  const [ticks, last] = run.actions.at(-1)
  const dataDir = leaveSave(newFolder(), { ...run, actions: run.actions.slice(0, -1), ticks }, { name: 'Mina' })
  const opened = await openApp({ dataDir })
  const { page } = opened
  const player = new PangPlayer(opened)
  await player.openGame()
  await expectAccessible(page)
  await page.getByRole('button', { name: /^Journey/ }).click()
  await expect(player.button('Stage 2')).toBeDisabled()
  await expectAccessible(page)
  await player.press('Stage 1')
  await player.press('Continue')
  await player.sees('Collect Ddalgi')
  await expectAccessible(page)
  await player.drag(last, 1, 0)
  await expect(page.locator('.game-over .star-won')).toHaveCount(stars)
  await player.button('Next stage').waitFor()
  await expectAccessible(page)
  await player.press('Next stage')
  await player.sees('Stage 2')
  await expect
    .poll(() => readData(dataDir, 'rankings.json').entries)
    .toMatchObject([{ mode: 'journey-1', name: 'Mina' }])
  await page.keyboard.press('Escape')
  await player.press('Save and leave')
  await expect(player.button('Stage 2')).toBeEnabled()
  await expect(player.button('Stage 3')).toBeDisabled()
})

test('on a phone every world’s stage fits, and Back pauses it', async ({ openBrowser, newFolder, later }) => {
  const server = serve(wonUpTo(newFolder(), 59))
  later(() => server.stop())
  const page = await openBrowser(PHONE)
  await page.goto(await server.printed(ARCADE_LINE))
  const player = new Player(page, 'Mina', { touch: true })
  await player.sees('★ 117 Next: Stage 60')
  await player.press(page.getByRole('button', { name: 'FriendsPang' }))
  await player.press(page.getByRole('button', { name: /^Journey/ }))
  await expect(player.button('Stage 60')).toBeInViewport()
  await expectAccessible(page)
  for (const [index, number] of [11, 34, 50, 51, 60].entries()) {
    await player.press(`Stage ${number}`)
    if (index > 0) await player.press('New game')
    await player.sees('Go!')
    if (number === 60) await page.setViewportSize({ width: 640, height: 360 })
    for (const part of ['.pang-goals', '.pang-moves', '.pang-board'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 })
    await expectAccessible(page)
    await page.goBack()
    await player.press('Save and leave')
  }
})

test('a lost game of 2048 is reviewed, tried again from a slip, and played again with one press', async ({
  openApp,
  newFolder,
}) => {
  const { run } = playOn(startRun('2048', 'even-4', 'review'), { toTick: Infinity, thinkTicks: 5, wildOneIn: 1e9 })
  const [ticks, { to }] = run.actions.at(-1)
  const dataDir = leaveSave(newFolder(), { ...run, actions: run.actions.slice(0, -1), ticks }, { name: 'Mina' })
  const { page } = await openApp({ dataDir })
  const player = new Player(page, 'Mina')
  await player.press(page.getByRole('button', { name: '2048' }))
  await player.press(page.getByRole('button', { name: /^Continue/ }))
  await page.getByRole('application').waitFor()
  await page.keyboard.press(`Arrow${to[0].toUpperCase()}${to.slice(1)}`)
  await player.button('Review').waitFor()
  await expectAccessible(page)
  await player.press('Review')
  await expect(player.button('Try from here')).toHaveCount(3)
  await expectAccessible(page)
  await player.press(player.button('Try from here').first())
  await player.sees('Assisted game')
  await expect.poll(() => readData(dataDir, 'rankings.json').entries).toMatchObject([{ assisted: false, name: 'Mina' }])
  for (let move = 0; await page.locator('.game-over').isHidden(); move++)
    await page.keyboard.press(`Arrow${['Up', 'Right', 'Down', 'Left'][move % 4]}`)
  await player.press('Play again')
  await player.sees('0 moves')
  await expect.poll(() => readData(dataDir, 'rankings.json').entries[1]).toMatchObject({ assisted: true, name: 'Mina' })
})
