import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { app, Menu } from 'electron'
import { withFlags, type Flags } from './arcade/flags'
import { declareScheme, serveScheme } from './desktop/scheme'
import { bringForward, connectOwner, openWindow, pageSettled } from './desktop/window'
import { APP_ORIGIN } from './host/page-rules'

const pagesDir = fileURLToPath(new URL('../renderer', import.meta.url))
const preload = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url))
/** A page asks for its styles and scripts in one burst. */
const SCRIPTS_MS = 10
/** Set by `npm run dev`. */
const devUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** The window first, and the rest once its page has been served: both happen on this one thread. */
async function start(flags: Flags): Promise<void> {
  await app.whenReady()
  const scriptsServed = new Promise((resolve) =>
    serveScheme(pagesDir, (path) => path.endsWith('.css') && setTimeout(resolve, SCRIPTS_MS)),
  )
  const window = openWindow(devUrl ?? `${APP_ORIGIN}/`, preload)
  app.on('second-instance', () => bringForward(window))
  app.on('window-all-closed', () => app.quit())

  const desktop = Promise.race([scriptsServed, pageSettled(window)]).then(() => import('./desktop/desktop'))
  const opening = desktop.then(({ openDesktop }) => openDesktop(window, flags, pagesDir))
  connectOwner(window, opening)
}

// Chromium's own switches arrive here too.
const flags = withFlags(new Command('Oraksil')).allowUnknownOption().allowExcessArguments().parse().opts<Flags>()

// The single-instance lock lives in this folder, so it must be set first.
app.setPath('userData', join(flags.data, 'window'))
// Or Electron would first build a menu of its own.
Menu.setApplicationMenu(null)
declareScheme()

if (app.requestSingleInstanceLock()) void start(flags)
else {
  console.error('Oraksil is already open.')
  app.exit()
}
