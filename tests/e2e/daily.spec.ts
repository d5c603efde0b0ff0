import { DEFAULT_SETTINGS } from '../../shared/settings'
import { writeCode } from '../../shared/solo/challenge'
import { dailySeed } from '../../shared/solo/daily'
import { SOLO_RULES } from '../../shared/catalog/solo'
import { readData, writeData } from '../support/saves'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/arcade'
import { SoloPlayer } from './support/solo-player'

/** A zone where it is about noon, so that midnight comes only when a test brings it. */
const hoursAhead = 12 - new Date().getUTCHours()
const TZ = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`

class DailyPlayer extends SoloPlayer {
  game = { name: 'Daily board' }
  row = this.page.getByRole('listitem', { name: '2048' })

  async tiles() {
    const cells = this.page.getByRole('table', { name: 'Tiles' }).getByRole('cell')
    await expect(cells).toHaveCount(16)
    return cells.allTextContents()
  }

  /** The same moves every time, and the board that they leave. */
  async slideAround() {
    await this.tiles()
    for (const key of 'asdwasdwasdw') await this.page.keyboard.press(key)
    await expect(this.page.getByRole('img', { name: /^Score [1-9]/ })).toBeVisible()
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
    return this.tiles()
  }

  async typeCode(code) {
    const field = this.page.getByRole('textbox', { name: 'Challenge code' })
    await field.fill(code)
    await field.press('Enter')
  }
}

async function newPlayer(openApp, dataDir) {
  writeData(dataDir, 'settings.json', { ...DEFAULT_SETTINGS, explained: ['2048/even'] })
  const player = new DailyPlayer(await openApp({ dataDir, env: { TZ } }))
  await player.openGame()
  return player
}

test('only the first try at the day’s board counts, and its code gives a friend the same luck', async ({
  openApp,
  newFolder,
}) => {
  const player = await newPlayer(openApp, newFolder())
  await player.sees('Play today to start a streak')
  await expectAccessible(player.page)
  await player.press(player.row.getByRole('button', { name: 'Play' }))
  const board = await player.slideAround()
  await player.press('Menu')
  const code = await player.page.locator('.challenge-code code').textContent()
  await player.press('Restart')
  await player.sees('Later tries rank as challenges')
  await player.press('New game')
  await player.seesScore(0)
  expect(await player.slideAround()).toEqual(board)
  await player.press('Menu')
  await player.press('Save and leave')

  await expect.poll(() => readData(player.dataDir, 'daily.json')[0].score).toBeGreaterThan(0)
  const [{ score }] = readData(player.dataDir, 'daily.json')
  await expect(player.row).toContainText(`${score} points`)
  await player.sees('1-day streak')
  await expect(player.page.locator('[aria-current=date]')).toHaveAccessibleName(/1 of 3 played/)
  expect(readData(player.dataDir, 'rankings.json').entries).toMatchObject([{ origin: 'daily', score }])

  const friend = await newPlayer(openApp, newFolder())
  await friend.typeCode(`${code.slice(0, 6)}${code[6] === '7' ? '8' : '7'}${code.slice(7)}`)
  await friend.sees('That code is mistyped')
  await friend.typeCode(` ${code.toLowerCase().replaceAll('-', ' ')} `)
  expect(await friend.slideAround()).toEqual(board)
})

test('the board turns over at midnight while it is open, and yesterday’s stays playable', async ({
  openApp,
  newFolder,
}) => {
  const player = await newPlayer(openApp, newFolder())
  const { page } = player
  const setClock = async (time) => page.clock.setFixedTime(await page.evaluate((text) => Date.parse(text), time))
  await setClock('2026-02-28T23:59:59')
  await player.sees('Saturday, February 28, 2026')
  await setClock('2026-03-01T00:00:00')
  await player.sees('Sunday, March 1, 2026')
  await expect(page.getByRole('button', { name: 'March 2, 2026' })).toBeDisabled()

  await player.press('The month before')
  await page.getByRole('button', { name: 'February 21, 2026' }).press('ArrowDown')
  await page.keyboard.press('Enter')
  await player.press(player.row.getByRole('button', { name: 'Play' }))
  await player.tiles()
  await expect
    .poll(() => readData(player.dataDir, 'daily.json'))
    .toMatchObject([{ day: '2026-02-28', onTheDay: false }])
})

test('a reload on a daily board’s first “How to play” returns to the same try', async ({ openApp }) => {
  const player = new DailyPlayer(await openApp({ env: { TZ } }))
  await player.openGame()
  await player.press(player.row.getByRole('button', { name: 'Play' }))
  await expect(player.button('Let’s go!')).toBeVisible()
  await player.page.reload()
  await player.press('Let’s go!')
  await player.slideAround()
  await expect(player.page.locator('.play-origin')).toHaveText('Daily')
})

test('today’s code is the daily board until that is finished, and a challenge after', async ({
  openApp,
  newFolder,
}) => {
  const player = await newPlayer(openApp, newFolder())
  const tag = player.page.locator('.play-origin')
  const seed = dailySeed('2048', new Date().toLocaleDateString('sv', { timeZone: TZ }))
  const code = writeCode(SOLO_RULES[2048], { mode: 'even-4', rulesVersion: 1, seed })
  async function leave() {
    await player.press('Menu')
    await player.press('Save and leave')
  }

  await player.typeCode(code)
  await expect(tag).toHaveText('Daily')
  await player.sees('This is your try that counts')
  const board = await player.slideAround()
  await leave()
  await player.sees('1-day streak')
  await player.typeCode(code)
  expect(await player.tiles()).toEqual(board)

  await player.press('Reset')
  await player.press('New game')
  await expect(tag).toHaveText('Challenge')
  await leave()
  await expect(player.row.getByRole('button')).toHaveText(['Practise', 'Continue a challenge'])
  await player.typeCode(code)
  await player.sees('You have an unfinished game')
  await expectAccessible(player.page)
  await player.press('New game')
  await expect(tag).toHaveText('Challenge')
})
