import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { app } from 'electron'
import { openArcade } from './arcade'
import { systemClock } from './clock'
import { withFlags, type Flags } from './flags'
import { APP_ORIGIN } from './host/pages'
import { connectOwner } from './ipc'
import { quitWithFailure } from './launch-failure'
import { guardParty } from './party-guard'
import { declareScheme, serveScheme } from './scheme'
import { bringForward, openWindow } from './window'

const pagesDir = fileURLToPath(new URL('../renderer', import.meta.url))
const preload = fileURLToPath(new URL('../preload/preload.cjs', import.meta.url))
/** Set by `npm run dev`. */
const devUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

async function start(flags: Flags): Promise<void> {
  await app.whenReady()
  const arcade = await openArcade(flags, pagesDir, systemClock)
  serveScheme(pagesDir)
  const window = openWindow(devUrl ?? `${APP_ORIGIN}/`, preload)
  connectOwner(window, arcade)
  guardParty(window, arcade)

  app.on('second-instance', () => bringForward(window))
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', (event) => {
    event.preventDefault()
    void arcade.close().finally(() => app.exit())
  })
}

// Chromium's own switches arrive here too.
const flags = withFlags(new Command('Oraksil')).allowUnknownOption().allowExcessArguments().parse().opts<Flags>()

// Electron's default is a modal box, which would freeze a party.
process.on('uncaughtException', (error) => console.error(error))
// The single-instance lock lives in this folder, so it must be set first.
app.setPath('userData', join(flags.data, 'window'))
declareScheme()

if (app.requestSingleInstanceLock()) start(flags).catch(quitWithFailure)
else {
  console.error('Oraksil is already open.')
  app.exit()
}
