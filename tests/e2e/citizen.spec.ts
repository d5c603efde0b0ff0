import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { joinAs } from '../support/client'
import { ARCADE_LINE, serve } from '../support/programs'
import { leaveSave, readSave } from '../support/saves'
import { playOn, startRun } from '../support/solo'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/arcade'
import { chooseFiles, fileIn, saved } from './support/files'
import { PangPlayer } from './support/pang-player'
import { Player } from './support/player'

const chooseFromMenu = (app, label) =>
  app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    items.find((item) => item.label === wanted).click()
  }, label)

const boundsOf = (app) => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())

/** Playwright cannot follow a page through a crash, so it is read from the main process. */
async function crash(app) {
  await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve()))
  })
  return () =>
    app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    )
}

const midGame = () => playOn(startRun('friendspang', 'classic', 'citizen'), { toTick: 600 })

test('the menu follows the language, opens About, and pauses a game under Settings', async ({ openApp, newFolder }) => {
  const opened = await openApp({ dataDir: leaveSave(newFolder(), midGame().run) })
  const { app, page } = opened
  const player = new PangPlayer(opened)
  await player.continueGame()
  await chooseFromMenu(app, 'About Oraksil')
  await expect(page.locator('.about-notices')).toContainText(/socket\.io [\d.]+ \(MIT\)[^]*Permission is hereby/)
  await expect(page.locator('.about-notices')).toContainText('SIL Open Font License')
  await expectAccessible(page)
  await chooseFromMenu(app, 'Back up or restore…')
  await expect(player.button('Restore a backup')).toBeDisabled()
  await chooseFromMenu(app, 'Settings…')
  await page.getByRole('radio', { name: '한국어' }).click()
  await expect
    .poll(() => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label)))
    .toEqual(expect.arrayContaining(['파일', '편집', '창', '도움말']))
  await page.keyboard.press('Escape')
  await expect(page.locator('.pause-cover')).toBeVisible()
})

test('the window comes back where it was, or onto a monitor that is still there', async ({ openApp }) => {
  const first = await openApp()
  const bounds = { x: 60, y: 40, width: 1000, height: 700 }
  await first.app.evaluate(({ BrowserWindow }, each) => BrowserWindow.getAllWindows()[0].setBounds(each), bounds)
  await expect.poll(() => boundsOf(first.app)).toEqual(bounds)
  await first.app.close()
  const { dataDir } = first
  const second = await openApp({ dataDir })
  expect(await boundsOf(second.app)).toEqual(bounds)
  await second.app.close()

  const file = join(dataDir, 'window/placement.json')
  writeFileSync(file, readFileSync(file, 'utf8').replace('"x":60', '"x":-9000'))
  const { x, width } = await boundsOf((await openApp({ dataDir })).app)
  expect([x >= 0, width]).toEqual([true, 1000])
})

test('a crashed window returns to its game, paused, and the log says so', async ({ openApp, newFolder }) => {
  const { run } = midGame()
  const opened = await openApp({ dataDir: leaveSave(newFolder(), run) })
  await new PangPlayer(opened).continueGame()
  await expect.poll(() => readSave(opened.dataDir).ticks).toBeGreaterThan(run.ticks)
  await expect.poll(await crash(opened.app)).toMatch(/FriendsPang[^]*Paused/)
  expect(readSave(opened.dataDir).actions).toEqual(run.actions)
  expect(readFileSync(join(opened.dataDir, 'logs/oraksil.log'), 'utf8')).toMatch(
    /Oraksil \d[^]*process is gone: killed/,
  )
})

test('a party goes on through a crash of its host’s window', async ({ openApp, later }) => {
  const { app, page } = await openApp()
  const host = new Player(page, 'Host')
  await host.host('player')
  const { origin, searchParams } = new URL(await host.scanQrCode())
  const guest = await joinAs(origin, 'Mina', searchParams.get('room'))
  later(() => guest.close())
  const text = await crash(app)
  await guest.send('chat', { text: 'Still here' })
  await expect.poll(text).toMatch(/Players 2\/12[^]*Still here/)
})

test('a tab or a game that breaks leaves the rest working', async ({ page, newFolder, later }) => {
  const command = serve(leaveSave(newFolder(), midGame().run))
  later(() => command.stop())
  const faults = []
  page.on('pageerror', ({ message }) => faults.push(message))
  await page.route(/(GalleryTab|\/Screen)-.*\.js/, (route) => route.abort())
  await page.goto(await command.printed(ARCADE_LINE))
  const player = new PangPlayer({ page })
  await player.press(page.getByRole('tab', { name: 'Gallery' }))
  await player.sees('Something broke in this tab')
  await player.press(page.getByRole('tab', { name: 'Friends' }))
  await player.sees('8 friends')
  await player.press(page.getByRole('tab', { name: 'Play' }))
  await player.openGame()
  await player.press(page.getByRole('button', { name: /^Continue/ }))
  await player.press('Back to the home screen')
  await expect(page.getByRole('button', { name: 'FriendsPang' })).toBeFocused()
  expect(faults).toEqual([expect.stringContaining('GalleryTab'), expect.stringContaining('Screen')])
})

test('a backup brings a saved game and the settings to a new computer, and a bad one changes nothing', async ({
  openApp,
  newFolder,
}) => {
  const { run, summary } = midGame()
  const dir = newFolder()
  const old = await openApp({ dataDir: leaveSave(newFolder(), run, { muted: true }) })
  const owner = new Player(old.page, 'Owner')
  await owner.press('Settings')
  await owner.press('Your data')
  await expect(owner.button('Save a backup')).toBeVisible()
  await expectAccessible(old.page)
  await old.page.clock.setFixedTime('2027-03-09T12:00')
  const file = await saved(old.app, dir, 'backup-2027-03-09.oraksil', () => owner.press('Save a backup'))
  await owner.sees('The backup is saved')

  const player = new Player((await openApp()).page, 'Owner')
  await player.press('Settings')
  await player.press('Your data')
  await chooseFiles(player, 'Restore a backup', fileIn(dir, 'cut.oraksil', readFileSync(file).subarray(0, -40)))
  await player.sees('This backup is damaged or cut short')
  await chooseFiles(player, 'Restore a backup', file)
  await player.press('Restore')
  await player.sees('Your backup is restored')
  await player.sees(`Continue at ${summary.score.toLocaleString('en')} points`)
  await expect(player.button('Turn sound on')).toBeVisible()
})
