import type { BrowserWindow } from 'electron'
import { openArcade, type Arcade } from './arcade'
import { systemClock } from './clock'
import type { Flags } from './flags'
import { quitWithFailure } from './launch-failure'
import { logPageErrors, startLog } from './log'
import { keepMenu } from './menu'
import { guardParty } from './party-guard'
import { rememberPlacement } from './placement-keeper'
import { logProblems } from './problem-log'
import { quitWhenTold, saveBeforeExit } from './quitting'
import { reloadAfterCrash } from './recovery'
import { announceShell, desktopShell } from './shell'

/** Everything behind the window. */
export async function openDesktop(window: BrowserWindow, flags: Flags, pagesDir: string): Promise<Arcade> {
  const logFile = startLog(flags.data)
  logPageErrors(window.webContents)
  const placementSaved = rememberPlacement(window)

  const arcade = await openArcade(flags, pagesDir, systemClock, desktopShell(window)).catch(quitWithFailure)
  logProblems(arcade)
  guardParty(window, arcade, quitWhenTold(window))
  reloadAfterCrash(window, arcade)
  announceShell(window, arcade.announce)
  void keepMenu(window, arcade, logFile)
  saveBeforeExit(() => Promise.all([arcade.close(), placementSaved()]))
  return arcade
}
