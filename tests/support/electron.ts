import { createRequire } from 'node:module'
import { _electron, chromium } from '@playwright/test'
import { ROOT } from './programs'

export function electronPath() {
  return createRequire(import.meta.url)('electron')
}

export function appFlags(dataDir) {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  return [...asRoot, '--data', dataDir, '--bind', '127.0.0.1', '--port', '0']
}

export async function launchApp(dataDir, { locale = 'en_US', flags = [], env = {} } = {}) {
  const app = await _electron.launch({
    executablePath: electronPath(),
    args: [ROOT, ...appFlags(dataDir), ...flags],
    // With a LANG that is not installed, Chromium cannot open a file whose name is not ASCII.
    env: { ...process.env, LANGUAGE: locale, LANG: 'C.UTF-8', ...env },
  })
  // Playwright closes an app by quitting it, which asks about a party. The answer is "End party".
  const quit = app.close.bind(app)
  app.close = async () => {
    await app
      .evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 1 })))
      .catch(() => undefined)
    await quit()
  }
  return app
}

export const DEVTOOLS_LINE = /DevTools listening on (\S+)\r?\n/

/** For an app started with `--remote-debugging-port`, since a packed one's fuses stop Playwright's own launcher. */
export async function windowAt(address) {
  const browser = await chromium.connectOverCDP(address)
  const [context] = browser.contexts()
  return { browser, page: context.pages()[0] ?? (await context.waitForEvent('page')) }
}
