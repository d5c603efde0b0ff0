import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { joinAs } from '../support/client'
import { appFlags, DEVTOOLS_LINE, windowAt } from '../support/electron'
import { PARTY_LINE, ROOT, run } from '../support/programs'
import { expect, test } from './support/arcade'

const START = join(ROOT, 'build/start.js')

const startParty = (page) => page.evaluate(async () => (await window.oraksil.call('party.start', null)).value.url)

/** A race under way, which ending the party must score and store. */
async function playAt(url, later) {
  const leader = await joinAs(url, 'Ada')
  await leader.send('create room')
  const other = await joinAs(url, 'Bo', leader.room.code)
  later(() => [leader, other].forEach((seat) => seat.close()))
  await leader.send('settings', { play: 'race', race: { game: '2048' } })
  await other.send('ready', { ready: true })
  await leader.send('start')
  return leader.until(() => leader.room.race?.phase === 'racing')
}

/** The app may be gone before it can answer. */
async function shutDownBy(event, app) {
  const closed = app.waitForEvent('close', { timeout: 20_000 })
  await app.evaluate(event).catch(() => undefined)
  await closed
}

async function expectEndedAndSaved(guest, dataDir) {
  await expect.poll(() => guest.payloads('closing')).toEqual(['partyOver'])
  const file = join(dataDir, 'results.json')
  await expect.poll(() => existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).data.length).toBe(1)
}

const SHUTDOWNS = {
  'a Windows shutdown': ({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].emit('query-session-end', { reasons: ['shutdown'], preventDefault() {} }),
  SIGTERM: () => process.kill(process.pid, 'SIGTERM'),
}

for (const [name, shutDown] of Object.entries(SHUTDOWNS))
  test(`${name} ends the party and saves, without asking`, async ({ openApp, later }) => {
    const { app, page, dataDir } = await openApp()
    const guest = await playAt(await startParty(page), later)
    await shutDownBy(shutDown, app)
    await expectEndedAndSaved(guest, dataDir)
  })

test('Quit from the Dock asks first, and a macOS shutdown does not wait for the answer', async ({ openApp, later }) => {
  const { app, page, dataDir } = await openApp()
  const guest = await playAt(await startParty(page), later)
  const question = await app.evaluate(
    ({ app: electronApp, dialog }) =>
      new Promise((asked) => {
        const { showMessageBox } = dialog
        dialog.showMessageBox = (window, options) => (asked(options.message), showMessageBox(window, options))
        // The Dock's Quit, and the app switcher's, come to this.
        electronApp.quit()
      }),
  )
  expect(question).toBe('End the party and close Oraksil?')
  expect(await guest.try('resync')).toBeNull()
  await shutDownBy(({ powerMonitor }) => powerMonitor.emit('shutdown', { preventDefault() {} }), app)
  await expectEndedAndSaved(guest, dataDir)
})

/** A terminal signals the whole job, and npm then passes the same signal on. */
function pressCtrlC({ child }) {
  process.kill(-child.pid, 'SIGINT')
  child.kill('SIGINT')
}

for (const [name, stop] of [
  ['Ctrl+C on `npm start`', pressCtrlC],
  ['killing `npm start`', ({ child }) => child.kill('SIGKILL')],
])
  test(`${name} ends the app’s party and saves`, async ({ newFolder, later }) => {
    const dataDir = newFolder()
    const command = run(process.execPath, [START, ...appFlags(dataDir), '--remote-debugging-port=0'], {
      detached: true,
    })
    later(() => command.child.kill())
    const { page } = await windowAt(await command.printed(DEVTOOLS_LINE, 'stderr'))
    await page.locator('main').waitFor()
    const guest = await playAt(await startParty(page), later)
    stop(command)
    await expectEndedAndSaved(guest, dataDir)
    await command.exited
  })

test('Ctrl+C on `npm start` with no Electron ends the party and saves', async ({ newFolder, later }) => {
  const dataDir = newFolder()
  const flags = ['--no-open', '--party', '--bind', '127.0.0.1', '--port', '0', '--data', dataDir]
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: newFolder() }
  const command = run(process.execPath, [START, ...flags], { env, detached: true })
  later(() => command.stop())
  const guest = await playAt(await command.printed(PARTY_LINE), later)
  pressCtrlC(command)
  await expectEndedAndSaved(guest, dataDir)
  expect(await command.exited).toBe(0)
})
