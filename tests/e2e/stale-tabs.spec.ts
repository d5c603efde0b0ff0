import { ARCADE_LINE, PARTY_LINE, serve } from '../support/programs'
import { leaveSave, readData, readSave } from '../support/saves'
import { resume, startRun } from '../support/solo'
import { playWell } from '../support/tiles'
import { expectAccessible } from './support/accessibility'
import { expect, LAPTOP, test } from './support/arcade'
import { SoloPlayer } from './support/solo-player'

class TilePlayer extends SoloPlayer {
  game = { name: '2048' }
}

/** Tabs of one `oraksil serve`, whose owner has left a game of 2048 unfinished. */
async function openTabs({ openBrowser, newFolder, later }, count) {
  const { run } = playWell(startRun('2048', 'even-4', 'tabs'), ({ moves }) => moves === 10)
  const dataDir = leaveSave(newFolder(), run)
  const command = serve(dataDir)
  later(() => command.stop())
  const tabs = []
  while (tabs.length < count) {
    const page = await openBrowser(LAPTOP)
    await page.goto(await command.printed(ARCADE_LINE))
    await page.getByRole('tab', { name: 'Rankings' }).waitFor()
    tabs.push(new TilePlayer({ page }))
  }
  return { tabs, dataDir }
}

test('a stale tab keeps off the newer save, and offers it; so does a stale menu', async ({
  openBrowser,
  newFolder,
  later,
}) => {
  const { tabs, dataDir } = await openTabs({ openBrowser, newFolder, later }, 3)
  const [stale, newer, menu] = tabs
  const savedScore = () => resume(readSave(dataDir, '2048')).summary.score
  const before = savedScore()
  await menu.openGame()
  await stale.continueGame()
  await newer.continueGame()
  for (const key of 'asdwasdwasdw') await newer.page.keyboard.press(key)
  await newer.press('Menu')
  await newer.press('Save and leave')
  const label = await newer.page.getByRole('button', { name: /^Continue/ }).textContent()
  const score = Number(/(\d+) points/.exec(label)[1])
  expect(score).toBeGreaterThan(before)
  await expect.poll(savedScore).toBe(score)

  for (const key of 'wdsa') await stale.page.keyboard.press(key)
  await stale.sees('This game went on in another tab')
  await expectAccessible(stale.page)
  expect(savedScore()).toBe(score)
  await stale.press('Continue the newer game')
  await stale.seesScore(score)

  await menu.press(menu.page.getByRole('button', { name: /^Continue/ }))
  await menu.seesScore(score)
})

test('a setting changed in one tab outlives a change in another, which follows it', async ({
  openBrowser,
  newFolder,
  later,
}) => {
  const { tabs, dataDir } = await openTabs({ openBrowser, newFolder, later }, 2)
  const [first, second] = tabs
  await first.press('Settings')
  await first.page.getByRole('slider', { name: 'Effects' }).fill('20')
  await expect.poll(() => readData(dataDir, 'settings.json').volume).toBe(20)
  await second.press('Settings')
  await second.press(second.page.getByRole('switch', { name: /motion/i }))
  await expect.poll(() => readData(dataDir, 'settings.json').motion).toBe('reduced')
  expect(readData(dataDir, 'settings.json').volume).toBe(20)
  await expect(second.page.getByRole('slider', { name: 'Effects' })).toHaveValue('20')
})

test('a guest’s two tabs keep each other’s settings too', async ({ openBrowser, newFolder, later }) => {
  const command = serve(newFolder(), '--party')
  later(() => command.stop())
  const first = await openBrowser(LAPTOP)
  const second = await first.context().newPage()
  for (const page of [first, second]) {
    await page.goto(await command.printed(PARTY_LINE))
    await page.getByRole('button', { name: 'Settings' }).waitFor()
  }
  await second.getByRole('button', { name: 'Settings' }).click()
  await second.getByRole('slider', { name: 'Effects' }).fill('20')

  await first.getByRole('button', { name: 'Play here' }).click()
  await first.getByRole('button', { name: 'Settings' }).click()
  await first.getByRole('switch', { name: /motion/i }).check()
  await first.reload()
  await first.getByRole('button', { name: 'Settings' }).click()
  await expect(first.getByRole('slider', { name: 'Effects' })).toHaveValue('20')
})
