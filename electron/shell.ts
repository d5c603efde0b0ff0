import { shell, type BrowserWindow } from 'electron'
import type { Announce } from '../shared/protocol/owner'
import type { Shell } from './calls'

export function desktopShell(window: BrowserWindow): Shell {
  return {
    showFolder: (path) => shell.openPath(path),
    fullScreen: { get: () => window.isFullScreen(), set: (isOn) => window.setFullScreen(isOn) },
  }
}

/** What the system does outside the page. */
export function announceShell(window: BrowserWindow, announce: Announce): void {
  const tell = (): void => announce('fullScreen.get')
  window.on('enter-full-screen', tell).on('leave-full-screen', tell)
  window.webContents.session.on('will-download', (_event, item) => {
    // The default title is the blob's address.
    item.setSaveDialogOptions({ title: item.getFilename() })
    item.once('done', (_done, state) => state === 'completed' && announce('file.saved'))
  })
}
