import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { app, Menu } from 'electron'
import { openArcade } from './arcade'
import { systemClock } from './clock'
import { withFlags, type Flags } from './flags'
import { APP_ORIGIN } from './host/pages'
import { connectOwner } from './ipc'
import { quitWithFailure } from './launch-failure'
import { logPageErrors, startLog } from './log'
import { keepMenu } from './menu'
import { guardParty } from './party-guard'
import { logProblems } from './problem-log'
import { reloadAfterCrash } from './recovery'
import { declareScheme, serveScheme } from './scheme'
import { announceFullScreen, desktopShell } from './shell'
import { bringForward, openWindow, rememberPlacement } from './window'

const pagesDir = fileURLToPath(new URL('../renderer', import.meta.url))
const preload = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url))
/** Set by `npm run dev`. */
const devUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

async function start(flags: Flags): Promise<void> {
  const logFile = startLog(flags.data)
  await app.whenReady()
  serveScheme(pagesDir)
  const window = await openWindow(preload)
  void window.loadURL(devUrl ?? `${APP_ORIGIN}/`)
  const opening = openArcade(flags, pagesDir, systemClock, desktopShell(window))
  connectOwner(window, opening)
  logPageErrors(window.webContents)
  const placementSaved = rememberPlacement(window)

  const arcade = await opening
  logProblems(arcade)
  guardParty(window, arcade)
  reloadAfterCrash(window, arcade)
  announceFullScreen(window, arcade.announce)
  void keepMenu(window, arcade, logFile)

  app.on('second-instance', () => bringForward(window))
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void Promise.all([arcade.close(), placementSaved()]).finally(() => app.exit())
  })
}

// Chromium's own switches arrive here too.
const flags = withFlags(new Command('Oraksil')).allowUnknownOption().allowExcessArguments().parse().opts<Flags>()

Menu.setApplicationMenu(null)
// The single-instance lock lives in this folder, so it must be set first.
app.setPath('userData', join(flags.data, 'window'))
declareScheme()

if (app.requestSingleInstanceLock()) start(flags).catch(quitWithFailure)
else {
  console.error('Oraksil is already open.')
  app.exit()
}
