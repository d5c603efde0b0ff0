import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import { ARCADE_LINE, ROOT, serve } from '../support/programs'
import { leaveSave, manyEntries, readData, writeData } from '../support/saves'
import { finishedRun } from '../support/solo'
import { expectAccessible } from './support/accessibility'
import { expect, LAPTOP, PHONE, test } from './support/arcade'
import { inspect, saved } from './support/files'
import { PangPlayer, runNearItsEnd } from './support/pang-player'

test('a score outlives a kill before it is named, and is named, exported, opened elsewhere and deleted', async ({
  openApp,
  openBrowser,
  newFolder,
  later,
}) => {
  const dataDir = leaveSave(newFolder(), runNearItsEnd('blitz', 'unnamed', 2).run)
  const first = await openApp({ dataDir })
  let player = new PangPlayer(first)
  await player.continueGame()
  await expect(player.button('Next')).toBeVisible()
  first.app.process().kill('SIGKILL')
  await first.page.waitForEvent('close')

  const second = await openApp({ dataDir })
  player = new PangPlayer(second)
  const [{ score }] = readData(dataDir, 'rankings.json').entries
  await player.openRankings('Blitz')
  await expect(player.page.getByRole('row', { name: 'No name' })).toContainText(score.toLocaleString('en'))
  await player.press('Change name')
  await player.page.keyboard.type('<b>Sol</b>')
  await player.page.keyboard.press('Enter')
  await expect(player.page.getByRole('rowheader')).toHaveText('<b>Sol</b>')

  const downloads = newFolder()
  const file = await saved(second.app, downloads, `friendspang-blitz-${score}.json`, () =>
    player.press('Export the replay'),
  )
  expect(JSON.parse((await inspect('run', file)).stdout)).toEqual({
    game: 'friendspang',
    mode: 'blitz',
    over: true,
    score,
  })

  await test.step('another machine, in browser mode, plays it, and refuses bad ones with their causes', async () => {
    const other = serve(newFolder())
    later(() => other.stop())
    const page = await openBrowser(LAPTOP)
    await page.goto(await other.printed(ARCADE_LINE))
    const friend = new PangPlayer({ page })
    await friend.openRankings('Blitz')
    async function open(path) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), friend.press('Open a replay')])
      await chooser.setFiles(path)
    }
    await open(file)
    await page.getByRole('slider').press('End')
    await friend.seesScore(score)
    await friend.press('Close')

    const text = readFileSync(file, 'utf8')
    for (const [content, cause] of [
      [text.slice(0, 200), /damaged/],
      [text.replace(/\[\[\d+/, '[[0'), /\(#1[:)]/],
      [text + ' '.repeat(8_000_000), /too large/],
      [' '.repeat(7_000_000), /damaged/],
    ]) {
      const bad = join(downloads, 'bad.json')
      writeFileSync(bad, content)
      await open(bad)
      await expect(page.getByRole('alert')).toHaveText(cause)
      await friend.press('Close')
      expect(await inspect('run', bad)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(cause) })
    }
    await friend.sees('No scores yet')
    await expectAccessible(page)
  })

  await player.press('Delete')
  await player.press(player.page.getByRole('dialog').getByRole('button', { name: 'Delete' }))
  await player.sees('No scores yet')
  // Its replay waits with it in Recently deleted.
  expect(readdirSync(join(dataDir, 'runs'))).toHaveLength(1)
})

test('`inspect run` refuses a file of any size without reading it all', async ({ newFolder }) => {
  const file = join(newFolder(), 'huge.json')
  writeFileSync(file, '')
  truncateSync(file, 20e9)
  expect(await inspect('run', file)).toMatchObject({ code: 1, stderr: expect.stringContaining('too large') })
})

test('among 10,000 entries a new one is shown on its own page, with its place', async ({ openApp, newFolder }) => {
  const playback = runNearItsEnd('blitz', 'crowd', 2)
  const dataDir = leaveSave(newFolder(), playback.run)
  const entries = manyEntries(10_000)
  writeData(dataDir, 'rankings.json', { entries, clearedWins: [] })
  playback.extend(Infinity)
  const place = 1 + entries.filter(({ score }) => score > playback.summary.score).length

  const player = new PangPlayer(await openApp({ dataDir }))
  await player.continueGame()
  await player.press('Next')
  await player.sees(`#${place.toLocaleString('en')}`)
  await player.press('Skip')
  await expect(player.page.locator('tr[aria-current]')).toContainText(`${place}No name`)
  await player.press('To the top')
  await player.sees('1 / 1001')
  await player.press(player.button('Watch the replay').first())
  await player.sees('missing from the data folder')
})

test('deleting the last page’s only row turns back a page', async ({ openApp, newFolder }) => {
  const dataDir = newFolder()
  writeData(dataDir, 'rankings.json', { entries: manyEntries(11), clearedWins: [] })
  const player = new PangPlayer(await openApp({ dataDir }))
  await player.openRankings('Blitz')
  await player.press('Next page')
  await expect(player.page.getByRole('rowheader')).toHaveCount(1)
  await player.press('Delete')
  await player.press(player.page.getByRole('dialog').getByRole('button', { name: 'Delete' }))
  await expect(player.page.getByRole('rowheader')).toHaveCount(10)
})

test('a game that ended just as the app was killed is ranked at the next start', async ({ openApp, newFolder }) => {
  const { run: over, summary } = finishedRun('just over')
  const player = new PangPlayer(await openApp({ dataDir: leaveSave(newFolder(), over) }))
  await player.sees(`Best ${summary.score.toLocaleString('en')}`)
})

test('HolyMoly’s table counts wins by name and role, and a name can be taken off it', async ({
  openApp,
  newFolder,
}) => {
  const dataDir = newFolder()
  const matches = readData(join(ROOT, 'tests/fixtures/data-v1'), 'matches.json')
  writeData(
    dataDir,
    'matches.json',
    matches.map((match) => ({ ...match, finishedAt: '2026-01-01T00:00:00.000Z' })),
  )
  const player = new PangPlayer(await openApp({ dataDir }))
  const { page } = player
  await page.getByRole('tab', { name: 'Rankings' }).click()
  await expect(page.locator('tbody tr')).toHaveText(['1B1012', '1C1012', 'A0002', 'D0002'])
  await expectAccessible(page)
  await player.press(player.button('Delete').first())
  await player.press(page.getByRole('dialog').getByRole('button', { name: 'Delete' }))
  await expect(page.locator('tbody tr')).toHaveText(['1C1012', 'A0002', 'D0002'])
})

test('on a narrow screen a score’s name stays on one line, and its buttons in reach', async ({
  openBrowser,
  newFolder,
  later,
}) => {
  const dataDir = newFolder()
  writeData(dataDir, 'rankings.json', { entries: manyEntries(2), clearedWins: [] })
  const command = serve(dataDir)
  later(() => command.stop())
  const page = await openBrowser(PHONE)
  await page.goto(await command.printed(ARCADE_LINE))
  const player = new PangPlayer({ page }, { touch: true })
  await player.openRankings('Blitz')
  expect((await page.getByRole('rowheader').first().boundingBox()).height).toBeLessThan(40)
  await expect(player.button('Delete').first()).toBeInViewport({ ratio: 1 })
})

test('the owner chooses among race lengths and days, and renaming a row leaves their own name alone', async ({
  openApp,
  newFolder,
}) => {
  const dataDir = newFolder()
  const kinds = [
    { origin: 'daily', day: '2026-03-01' },
    { origin: 'daily', day: '2026-03-02' },
    { origin: 'race', seconds: 17 },
    { origin: 'race', seconds: 60, score: 500 },
    { origin: 'race', seconds: 60, score: 500 },
  ]
  const entries = manyEntries(5).map((entry, index) => ({ ...entry, ...kinds[index] }))
  writeData(dataDir, 'rankings.json', { entries, clearedWins: [] })
  writeData(dataDir, 'settings.json', { ...DEFAULT_SETTINGS, name: 'Owner' })
  const { app, page } = await openApp({ dataDir })
  const player = new PangPlayer({ page })
  const choose = (name, label) => page.getByRole('combobox', { name }).selectOption({ label })
  await player.openRankings('Blitz')
  await player.press(player.button('Change name').first())
  await page.keyboard.type('Guest')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('rowheader', { name: 'Guest' })).toBeVisible()
  expect((await page.evaluate(() => window.oraksil.call('settings.get', null))).value.name).toBe('Owner')

  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(900, 640))
  await expect(page.locator('.place')).toHaveText(['1', '1'])
  await choose('Length', '17 s')
  await expect(page.getByRole('rowheader')).toHaveText(['Player 2'])
  await choose('Table', 'Daily')
  await expect(page.getByRole('rowheader')).toHaveText(['Player 1'])
  await choose('Day', 'Mar 1, 2026')
  await expect(page.getByRole('rowheader')).toHaveText(['Player 0'])
  await expectAccessible(page)
})
