import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { app, Menu } from 'electron'
import { ticketLink, type Ticket } from '../shared/protocol/ticket'
import { knownSettings } from '../shared/settings'
import { checkFlags, FLAGS, type Flags } from './arcade/flags'
import { reserveMenu } from './desktop/menu'
import { declareScheme, serveScheme } from './desktop/scheme'
import { bringForward, connectOwner, openWindow } from './desktop/window'
import { languageOf, wordsFor } from './desktop/wording'
import { APP_ORIGIN } from './host/page-rules'
import { errorMessage } from './system/errors'

const pagesDir = fileURLToPath(new URL('../renderer', import.meta.url))
const preload = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url))
/** Set by `npm run dev`. */
const devUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** Only for the first screen, until the store has checked them: it alone deals with a file that is missing or damaged. */
const lastSettings = (dataDir: string): Promise<Ticket['settings']> =>
  readFile(join(dataDir, 'settings.json'), 'utf8')
    .then((text) => knownSettings((JSON.parse(text) as { data: unknown }).data))
    .catch(() => ({}))

/** The window first, and the rest once its home screen is up: both happen on this one thread. */
async function start(flags: Flags): Promise<void> {
  const [settings] = await Promise.all([lastSettings(flags.data), app.whenReady()])
  serveScheme(pagesDir)
  reserveMenu(wordsFor(settings))
  const page = devUrl ? `${devUrl}/window.html` : `${APP_ORIGIN}/home-${languageOf(settings)}.html`
  const window = openWindow(ticketLink(page, { settings }), preload)
  app.on('second-instance', () => bringForward(window))
  app.on('window-all-closed', () => app.quit())

  connectOwner(window, async () => (await import('./desktop/desktop')).openDesktop(window, flags, pagesDir))
}

/** Not strictly, since Chromium's own switches arrive here too. */
function readFlags(): Flags {
  try {
    return checkFlags(parseArgs({ args: process.argv.slice(1), options: FLAGS, strict: false }).values)
  } catch (error) {
    console.error(errorMessage(error))
    process.exit(1)
  }
}

const flags = readFlags()

// The single-instance lock lives in this folder, so it must be set first.
app.setPath('userData', join(flags.data, 'window'))
// Or Electron would first build a menu of its own.
Menu.setApplicationMenu(null)
// The window reaches only this computer and its Wi-Fi, which is not worth the time and memory of another process.
app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
declareScheme()

if (app.requestSingleInstanceLock()) void start(flags)
else {
  console.error('Oraksil is already open.')
  app.exit()
}
