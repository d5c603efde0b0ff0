import { ARCADE_LINE } from '../support/programs'
import { expect, PHONE, test } from './support/arcade'
import { Player } from './support/player'

for (const [language, locale] of Object.entries({ en: 'en-US', ko: 'ko-KR' }))
  test(`a guest’s lobby in ${locale} fetches its game ahead, in one language and with no schemas`, async ({
    openBrowser,
    room,
  }) => {
    const phone = new Player(await openBrowser({ ...PHONE, locale }), 'Bo', { language, touch: true })
    const { page } = phone
    const fetched = new Map()
    page.on('response', (response) => fetched.set(new URL(response.url()).pathname, response))
    await phone.join(room.link)
    await phone.sees(phone.words.room.imReady)
    await expect.poll(() => [...fetched.keys()].join()).toContain('MatchScreen')
    await page.evaluate(() => document.fonts.ready)

    const scripts = await Promise.all([...fetched].flatMap(([path, each]) => (path.endsWith('.js') ? each.text() : [])))
    const has = (text) => scripts.some((script) => script.includes(text))
    expect([has('I’m ready'), has('준비됐어요'), has('ZodError')]).toEqual([
      language === 'en',
      language === 'ko',
      false,
    ])
    expect([...fetched.keys()].filter((path) => path.includes('jua-later'))).toEqual([])
  })

for (const [part, file, noted] of [
  ['script', 'party-*.js', /LoadError · index-[\w-]+\.js/],
  ['style', 'common-*.css', /LoadError · common-[\w-]+\.css/],
])
  test(`a page whose ${part} is lost offers the way back to its seat, and the owner’s diagnostics say so`, async ({
    openBrowser,
    room,
  }) => {
    const phone = new Player(await openBrowser(), 'Mina', { touch: true })
    await phone.join(room.link)
    await phone.press('I’m ready')
    await phone.page.route(`**/assets/${file}`, (route) => route.abort())
    await phone.page.reload()
    await phone.sees('Your seat is kept')
    await phone.page.unrouteAll()
    await phone.press('Reload · 새로 고침')
    await expect(phone.page.locator('.lobby')).toBeVisible()
    await expect(phone.page.getByText('Your seat is kept')).toBeHidden()
    expect(room.leader.room.players.map(({ name }) => name)).toEqual(['Ada', 'Mina'])

    const owner = new Player(
      await openBrowser({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] }),
      'Host',
    )
    await owner.page.goto(await room.host.printed(ARCADE_LINE))
    for (const button of ['Settings', 'About']) await owner.press(button)
    await expect(owner.button('Copy diagnostics')).toBeInViewport()
    await owner.press('Copy diagnostics')
    await owner.sees('Copied')
    const copied = await owner.page.evaluate(() => navigator.clipboard.readText())
    expect(copied).toMatch(/page .*Chrome\/\d+/)
    expect(copied).toMatch(noted)
    expect(copied).not.toMatch(/Mina|Ada\b/)
  })

test('what is fetched ahead, and the sound, can be lost without an error in the page', async ({
  openBrowser,
  room,
}) => {
  const phone = new Player(await openBrowser(), 'Mina', { touch: true })
  const lost = new Set()
  await phone.page.route(/assets\/(ZzFX|GameScreens)-.*js/, async (route) => {
    await route.abort()
    lost.add(route.request().url())
  })
  await phone.join(room.link)
  await expect.poll(() => lost.size).toBe(2)
  await phone.press('I’m ready')
  await room.leader.until(() => room.leader.room.players.at(-1).ready)
})

test('Help, Copy diagnostics fills the clipboard and shows it, with a guest’s game that did not load', async ({
  openApp,
  openBrowser,
}) => {
  const { app, page } = await openApp()
  const host = new Player(page, 'TV')
  await host.host('tv')
  const link = await host.scanQrCode()
  const copy = () =>
    app.evaluate(({ Menu }) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
      items.find(({ label }) => label === 'Copy diagnostics').click()
    })
  await copy()
  const report = page.getByRole('dialog').locator('pre')
  await expect(page.getByRole('dialog')).toContainText('Copied')
  await expect(report).toContainText(/^Oraksil [\d.]+, Electron [\d.]+, Chromium[^]*none/)

  const phone = new Player(await openBrowser(), 'Mina', { touch: true })
  phone.page.removeAllListeners('pageerror')
  await phone.page.route('**/assets/MatchScreen-*.js', (route) => route.abort())
  await phone.join(link)
  await expect(async () => {
    await copy()
    await expect(report).toContainText('MatchScreen-', { timeout: 1000 })
  }).toPass({ timeout: 20_000 })
  await expect(report).toHaveText(await app.evaluate(({ clipboard }) => clipboard.readText()))
})
