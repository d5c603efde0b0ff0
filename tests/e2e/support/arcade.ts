import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { joinAs } from '../../support/client'
import { launchApp } from '../../support/electron'
import { chromiumOptions, PARTY_LINE, serve } from '../../support/programs'

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true }
export const LAPTOP = { viewport: { width: 1024, height: 680 } }

export const test = base.extend({
  launchOptions: [chromiumOptions(), { scope: 'worker' }],

  /** With no GPU, animations take much of a test's processor time. Each game's own spec turns them on. */
  reducedMotion: ['reduce', { option: true }],

  /** What to undo when the test ends, last first. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  later: async ({}, use) => {
    const tasks = []
    await use((task) => tasks.unshift(task))
    for (const task of tasks) await task()
  },

  newFolder: ({ later }, use) =>
    use(() => {
      const dir = mkdtempSync(join(tmpdir(), 'oraksil-'))
      later(() => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }))
      return dir
    }),

  /** Any uncaught error or CSP violation, on any page, fails the test. */
  watch: async ({ later }, use) => {
    const faults = []
    later(() => expect(faults).toEqual([]))
    await use((page) => {
      page.on('pageerror', (error) => faults.push(error.message))
      page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()))
      return page
    })
  },

  openApp: ({ later, newFolder, reducedMotion, watch }, use) =>
    use(async ({ dataDir = newFolder(), ...options } = {}) => {
      const app = await launchApp(dataDir, options)
      // A test may have closed or killed it already.
      later(() => app.close().catch(() => undefined))
      const page = watch(await app.firstWindow())
      await page.emulateMedia({ reducedMotion })
      // The page is there before its script, which draws this last.
      await page.locator('.daily-art').waitFor()
      // The first screen comes before the rest of the main process, which answers this.
      await page.evaluate(() => window.oraksil.call('settings.get', null))
      return { app, page, dataDir }
    }),

  /** A served party, in which Ada has opened a room. */
  room: async ({ newFolder, later }, use) => {
    const host = serve(newFolder(), '--party')
    later(() => host.stop())
    const url = await host.printed(PARTY_LINE)
    const leader = await joinAs(url, 'Ada')
    later(() => leader.close())
    await leader.send('create room')
    await use({ host, leader, link: `${url}/?room=${leader.room.code}` })
  },

  openBrowser: ({ browser, later, reducedMotion, watch }, use) =>
    use(async (options = PHONE) => {
      const context = await browser.newContext({ locale: 'en-US', reducedMotion, ...options })
      later(() => context.close())
      return watch(await context.newPage())
    }),
})

export { expect }
