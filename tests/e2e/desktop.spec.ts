import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { joinAs } from '../support/client'
import { appFlags, electronPath } from '../support/electron'
import { PARTY_LINE, ROOT, run, serve } from '../support/programs'
import { expectAccessible } from './support/accessibility'
import { expect, test } from './support/arcade'
import { Player } from './support/player'

test.use({ reducedMotion: 'no-preference' })

test('the window is confined: its own scheme, no Node, no navigation, no permissions, no injected script', async ({
  openApp,
}) => {
  const { app, page } = await openApp()
  await expect(page.getByRole('heading', { name: 'HolyMoly' })).toBeVisible()
  page.removeAllListeners('console')

  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })

  const attempts = await page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.injected = true' })
    document.body.append(script)
    return {
      origin: location.origin,
      node: [typeof require, typeof process],
      bridge: Object.keys(window.oraksil),
      injected: window.injected,
      popup: window.open('/'),
      notifications: await Notification.requestPermission(),
      outside: await new Promise((resolve) => {
        const outside = Object.assign(document.createElement('script'), { src: '/..%2Fmain/main.cjs' })
        Object.assign(outside, { onload: () => resolve('loaded'), onerror: () => resolve('refused') })
        document.body.append(outside)
      }),
    }
  })
  expect(attempts).toEqual({
    origin: 'app://oraksil',
    node: ['undefined', 'undefined'],
    bridge: ['call', 'subscribe'],
    injected: undefined,
    popup: null,
    notifications: 'denied',
    outside: 'refused',
  })

  const wasStopped = await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    void webContents.executeJavaScript('location.href = "/icon.svg"')
    return new Promise((resolve) => webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)))
  })
  expect(wasStopped).toBe(true)
})

test('it listens on no port until the owner hosts, nor after', async ({ openApp }) => {
  const { app, page } = await openApp()
  const owner = new Player(page, 'Host')
  const servers = () =>
    app.evaluate(() => process.getActiveResourcesInfo().filter((name) => name === 'TCPServerWrap').length)
  await owner.sees('Host a party')
  expect(await servers()).toBe(0)
  await owner.host('player')
  expect(await servers()).toBe(1)

  await page.reload()
  await owner.sees('Host’s room')
  await owner.press('Menu')
  await owner.press('End party')
  await owner.press(page.getByRole('dialog', { name: 'End the party?' }).getByRole('button', { name: 'End party' }))
  await owner.sees('Host a party')
  await expect.poll(servers).toBe(0)
})

test('it follows the system’s language, switches at once, and remembers settings', async ({ openApp }) => {
  const { app, page, dataDir } = await openApp({ locale: 'ko_KR' })
  await page.getByRole('button', { name: '설정' }).click()
  await page.getByRole('radio', { name: 'English' }).click()
  await page.getByRole('switch', { name: 'Reduce motion' }).click()
  await page.getByRole('slider', { name: 'Effects' }).fill('30')
  await page.getByRole('switch', { name: 'Sound' }).click()
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('button', { name: 'Host a party' })).toBeVisible()
  await expectAccessible(page)
  await app.close()

  const again = (await openApp({ dataDir, locale: 'ko_KR' })).page
  await expect(again.getByRole('button', { name: 'Turn sound on' })).toBeVisible()
  await expect(again.locator('html')).toHaveAttribute('data-motion', 'reduced')
  await again.getByRole('button', { name: 'Settings' }).click()
  await expect(again.getByRole('slider', { name: 'Effects' })).toHaveValue('30')
})

test('a second app, or `serve`, on the same folder is refused', async ({ openApp }) => {
  const { page, dataDir } = await openApp()
  await expect(page.getByRole('heading', { name: 'HolyMoly' })).toBeVisible()

  const second = run(electronPath(), [ROOT, ...appFlags(dataDir)])
  await second.exited
  expect(second.output.stderr).toContain('Oraksil is already open')

  const command = serve(dataDir)
  expect(await command.exited).toBe(1)
  expect(command.output.stderr).toContain('Another Oraksil is using')
})

test('the owner is told of a damaged file, and gets the last good copy', async ({ openApp }) => {
  const { app, page, dataDir } = await openApp()
  await page.getByRole('button', { name: 'Mute' }).click()
  await app.close()
  const file = join(dataDir, 'settings.json')
  writeFileSync(file, readFileSync(file, 'utf8').slice(0, 20))

  const owner = new Player((await openApp({ dataDir })).page, 'Host')
  await owner.sees('settings.json was damaged, so its last good copy was loaded')
  await expect(owner.button('Turn sound on')).toBeVisible()
  await owner.press('Close')
  await expect(owner.page.getByRole('alert')).toBeHidden()
})

test('the app joins another host by address, and goes home when that party ends', async ({
  openApp,
  newFolder,
  later,
}) => {
  const other = serve(newFolder(), '--party')
  later(() => other.stop())
  const url = await other.printed(PARTY_LINE)
  const leader = await joinAs(url, 'Mina')
  later(() => leader.close())
  await leader.send('create room', { private: true })

  const { page } = await openApp()
  const player = new Player(page, 'Visitor')
  await player.press('Join')
  const address = page.getByRole('textbox', { name: 'Address' })
  await address.fill('127.0.1')
  await address.press('Enter')
  await player.sees('That is not an address')
  await address.fill(new URL(url).host)
  await address.press('Enter')
  await player.giveName()

  await page.getByRole('textbox', { name: 'Room code' }).fill(leader.room.code)
  await player.press('Join')
  await player.sees('Mina’s room')
  await page.reload()
  await player.say('Hello from the app')
  await leader.until(() => leader.payloads('chat').length > 0)
  expect(leader.payloads('chat')).toMatchObject([{ name: 'Visitor', text: 'Hello from the app' }])
  expect(page.url()).toBe('app://oraksil/')

  await other.stop()
  await player.sees('The party is over')
  await player.press('Back')
  await player.sees('Host a party')
})
