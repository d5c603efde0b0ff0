import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ticketLink } from '../../shared/protocol/ticket'
import { appFlags, electronPath } from '../support/electron'
import { ROOT, run } from '../support/programs'
import { expect, test } from './support/arcade'

/** Opens the first page as a launch does, and keeps its script back until the returned function is called. */
async function launchSlowly(page, builtIn, settings) {
  await page.goto('app://oraksil/notices.txt')
  let sendScript
  const sent = new Promise((resolve) => (sendScript = resolve))
  await page.route(/\/home-.*\.js$/, (route) => sent.then(() => route.continue()))
  await page.goto(ticketLink(`app://oraksil/home-${builtIn}.html`, { settings }), { waitUntil: 'commit' })
  await page.locator('main').waitFor()
  await page.evaluate(() => (document.querySelector('main').isPrerendered = true))
  return async () => {
    sendScript()
    await page.locator('.daily-art').waitFor()
    return page.evaluate(() => document.querySelector('main').isPrerendered === true)
  }
}

for (const [language, locale, host] of [
  ['en', 'en_US', 'Host a party'],
  ['ko', 'ko_KR', '파티 열기'],
])
  test(`the home screen in ${language} shows before its script, which answers a press made meanwhile`, async ({
    openApp,
  }) => {
    const { page } = await openApp({ locale })
    const firstPage = await page.evaluate(() => performance.getEntriesByType('navigation')[0].name)
    expect(firstPage).toContain(`/home-${language}.html`)

    await page.route(/\/(en|ko|schemas)-.*\.js$/, (route) => route.abort())
    const sendScript = await launchSlowly(page, language, { muted: true })
    await expect(page.locator('link[as=font]')).toHaveCount(3)
    await page.getByRole('button', { name: host }).click()
    await expect(page.getByRole('dialog')).toBeHidden()
    expect(await sendScript()).toBe(true)
    await expect(page.getByRole('dialog')).toHaveCount(1)
    expect(page.url()).toBe('app://oraksil/')
  })

test('a game chosen before the script has come is the one featured', async ({ openApp }) => {
  const { page } = await openApp()
  const sendScript = await launchSlowly(page, 'en', {})
  await page.locator('.choice label', { hasText: 'Sketch & Guess' }).click()
  await sendScript()
  await expect(page.getByRole('heading', { name: 'Sketch & Guess' })).toBeVisible()
  await expect(page.getByRole('radio', { name: 'Sketch & Guess' })).toBeChecked()
})

test('a first page in another language than the reader’s is drawn afresh', async ({ openApp }) => {
  const { page } = await openApp()
  const sendScript = await launchSlowly(page, 'ko', {})
  expect(await sendScript()).toBe(false)
  await expect(page.getByRole('button', { name: 'Host a party' })).toBeVisible()
})

test('the app asks the internet for nothing', async ({ newFolder, openApp }) => {
  const log = join(newFolder(), 'net.json')
  const { app, page } = await openApp({ flags: [`--log-net-log=${log}`] })
  await page.getByRole('button', { name: 'Host a party' }).click()
  await page.getByRole('dialog').getByRole('combobox').fill('Speling')
  await page.getByRole('button', { name: 'Use it as the TV' }).click()
  await expect(page.locator('.lobby')).toBeVisible()
  await app.close()
  const hosts = [...readFileSync(log, 'utf8').matchAll(/"url":"\w+:\/\/([^/:"]+)/g)].map(([, host]) => host)
  expect([...new Set(hosts)]).toEqual(['localhost'])
})

for (const [flags, advice] of [
  [['--port', '70000'], 'from 0 to 65535'],
  [['--bind=everywhere'], 'Give an IP address'],
  [['--data'], 'Give a folder'],
])
  test(`the app refuses ${flags.join(' ')} with advice`, async ({ newFolder }) => {
    const command = run(electronPath(), [ROOT, ...appFlags(newFolder()), ...flags])
    expect(await command.exited).toBe(1)
    expect(command.output.stderr).toContain(advice)
  })

test('with reduced motion, no piece of a poster is slow to show', async ({ openApp }) => {
  const { page } = await openApp()
  await page.locator('.solo-tiles .tile').first().click()
  await expect(page.locator('.solo-tiles')).toBeHidden()
  await expect(page.locator('.hopping').first()).toHaveCSS('animation-duration', '0s')
})

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' })

  test('the home screen is still until its art is pointed at', async ({ openApp }) => {
    const { page } = await openApp()
    const moving = () => page.evaluate(() => document.getAnimations().length)
    await expect(page.locator('.poster')).toHaveCount(3)
    await page.locator('.logo').hover()
    await expect.poll(moving).toBe(0)
    await page.locator('.hero-art').hover()
    await expect.poll(moving).toBeGreaterThan(0)
  })
})
