import { app, clipboard, dialog, shell, type BrowserWindow } from 'electron'
import type { Announce } from '../../shared/protocol/owner'
import { logProblems, openArcade, type Arcade } from '../arcade/arcade'
import type { Shell } from '../arcade/calls'
import type { Flags } from '../arcade/flags'
import { FolderInUseError } from '../store/lock'
import { systemClock } from '../system/clock'
import { errorMessage } from '../system/errors'
import { logPageErrors, startLog } from './log'
import { keepMenu } from './menu'
import { guardParty } from './party-guard'
import { rememberPlacement } from './placement-keeper'
import { quitWhenTold, saveBeforeExit } from './quitting'
import { reloadAfterCrash } from './recovery'
import { tvOpener } from './tv-window'
import { wordsFor } from './wording'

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

/** The window has nothing yet to say it in, and maybe no terminal. */
function quitWithFailure(error: unknown): never {
  const words = wordsFor({ language: 'system' })
  console.error(errorMessage(error))
  dialog.showErrorBox(words.cannotStart, error instanceof FolderInUseError ? words.folderInUse : errorMessage(error))
  app.exit(1)
  throw error
}

function desktopShell(window: BrowserWindow): Shell {
  return {
    showFolder: (path) => shell.openPath(path),
    openUrl: (url) => shell.openExternal(url),
    copy: (text) => clipboard.writeText(text),
    openTv: tvOpener(window),
    fullScreen: { get: () => window.isFullScreen(), set: (isOn) => window.setFullScreen(isOn) },
  }
}

/** What the system does outside the page. */
function announceShell(window: BrowserWindow, announce: Announce): void {
  const tell = (): void => announce('fullScreen.get')
  window.on('enter-full-screen', tell).on('leave-full-screen', tell)
  window.webContents.session.on('will-download', (_event, item) => {
    // The default title is the blob's address.
    item.setSaveDialogOptions({ title: item.getFilename() })
    item.once('done', (_done, state) => state === 'completed' && announce('file.saved'))
  })
}
