import { en } from '../../renderer/games/tower-defense/en'
import { playDefense } from '../support/defender'
import { at } from '../support/defense'
import { explorer } from '../support/expedition'
import { ARCADE_LINE, serve } from '../support/programs'
import { leaveSave, readData } from '../support/saves'
import { startRun } from '../support/solo'
import { expectAccessible } from './support/accessibility'
import { expect, PHONE, test } from './support/arcade'
import { Defender } from './support/defender'

const playedUntil = (isDone) =>
  playDefense(startRun('tower-defense', 'loop-easy-expedition', 'whole'), explorer(), isDone)

test('a Clear shows each tower’s damage and unlocks two, which the next deck takes', async ({ openApp, newFolder }) => {
  const { run } = playedUntil()
  const [ticks] = run.actions.at(-1)
  const opened = await openApp({ dataDir: leaveSave(newFolder(), { ...run, ticks: Math.max(ticks, run.ticks - 30) }) })
  const { page, dataDir } = opened
  const player = new Defender(opened)
  await player.continueGame()
  await player.press('Resume')
  await player.sees('Unlocked: Wild, Banner')
  await expect(page.locator('.game-over .star-won')).toHaveCount(3)
  await expect(page.getByRole('list', { name: 'Damage dealt' }).getByRole('listitem')).toHaveCount(5)
  await player.button('Play again').waitFor()
  await expectAccessible(page)

  await player.press('Play again')
  const card = (name) => page.locator('.td-deck').getByRole('button', { name: new RegExp(`^${name}`) })
  await expect(card('Gold')).toBeDisabled()
  await player.press(card('Banner'))
  await expect(player.button('Leave 1 behind')).toBeDisabled()
  await expectAccessible(page)
  await player.press(card('Power'))
  for (const button of ['Menu', 'Resume', 'Set out']) await player.press(button)
  await player.press('Pause')
  await page.keyboard.press('g')
  expect(await player.saved(2)).toMatchObject({
    deck: ['speed', 'range', 'chain', 'poison', 'banner'],
    levels: { banner: 1 },
  })
  await expect(page.getByRole('list', { name: 'Coming stages' }).getByRole('listitem').last()).toHaveText('5 Boss')
  await expectAccessible(page)

  await player.press('Menu')
  await player.press('Guide')
  await player.sees('Towers 7 / 10')
  await player.sees('Kill it before its time runs out.')
  await expectAccessible(page)
  await player.press('Close')
  await player.press('Save and leave')
  await player.sees('★ 3 · Next: Gold tower at ★ 6')
  expect(readData(dataDir, 'progress.json')).toMatchObject([{ stars: 3, run: { seed: 'whole' } }])
})

for (const [way, viewport] of [
  ['upright', PHONE.viewport],
  ['on its side', { width: 640, height: 360 }],
]) {
  test(`on a phone ${way} a perk is picked, and a finger finds its cell with the loupe`, async ({
    openBrowser,
    newFolder,
    later,
  }) => {
    const { run, state } = playedUntil(({ phase }) => phase === 'choosing')
    const dataDir = leaveSave(newFolder(), run)
    const command = serve(dataDir)
    later(() => command.stop())
    const page = await openBrowser({ ...PHONE, viewport })
    await page.goto(await command.printed(ARCADE_LINE))
    const player = new Defender({ page, dataDir }, { touch: true })
    await player.continueGame()
    await player.sees('Pick a perk')
    await expectAccessible(page)
    const perk = state.offer[2]
    await player.press(page.getByRole('button', { name: en.perks[perk].name }))
    await expectAccessible(page)
    await player.press(`Take ${en.perks[perk].name}`)
    expect((await player.saved(run.actions.length + 1)).perks[perk]).toBeGreaterThan(0)
    await player.press('5 Boss')
    await expect(page.getByRole('alert')).toContainText(en.tricks[state.plan[4].trick].text)
    await expectAccessible(page)
    for (const button of await page.getByRole('button').all()) await expect(button).toBeInViewport({ ratio: 1 })

    const [devTools, loupe] = [await page.context().newCDPSession(page), page.locator('.td-loupe')]
    async function touch(type, ...cells) {
      const points = await Promise.all(cells.map((cell) => player.centreOf(cell)))
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y]) => ({ x, y })) })
      return points[0]
    }
    await touch('touchStart', at(7, 7))
    const [x, y] = await touch('touchMove', at(7, 0))
    await player.sees('Empty, row 1, column 8')
    await expect(loupe).toHaveCSS('opacity', '1')
    await expect(loupe).toBeInViewport({ ratio: 1 })
    const glass = await loupe.boundingBox()
    expect(Math.hypot(glass.x + glass.width / 2 - x, glass.y + glass.height / 2 - y)).toBeGreaterThan(100)
    expect(await loupe.evaluate((canvas) => canvas.getContext('2d').getImageData(132, 132, 1, 1).data[3])).toBe(255)
    await touch('touchEnd')
    await expect(loupe).toHaveCSS('opacity', '0')
  })
}

test('a replay with a perk that does not exist is refused with that reason', async ({ openApp }) => {
  const { run } = playedUntil(({ stage }) => stage === 4)
  run.actions.find(([, { type }]) => type === 'perk')[1].perk = 'wishes'
  const { page } = await openApp()
  await page.getByRole('tab', { name: 'Rankings' }).click()
  const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(run)) }
  await page.locator('input[type=file]').setInputFiles(file)
  await expect(page.getByRole('alert')).toContainText('It takes a perk that does not exist.')
})

test('on a phone a replay’s board is large, and Back steps out screen by screen', async ({
  openBrowser,
  newFolder,
  later,
}) => {
  const command = serve(newFolder())
  later(() => command.stop())
  const page = await openBrowser(PHONE)
  await page.goto(await command.printed(ARCADE_LINE))
  const player = new Defender({ page }, { touch: true })
  await player.openGame()
  for (const name of ['Hard', 'Expedition']) await player.press(page.getByRole('radio', { name }))
  await player.press('Rankings')
  const file = {
    name: 'run.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(playedUntil().run)),
  }
  await page.locator('input[type=file]').setInputFiles(file)
  const board = page.getByRole('img', { name: 'Board' })
  expect((await board.boundingBox()).width).toBeGreaterThan(240)
  await page.goBack()
  await expect(board).toBeHidden()
  await page.goBack()
  await expect(player.button('Start')).toBeVisible()
  await page.goBack()
  await expect(player.button('Host a party')).toBeVisible()
})
