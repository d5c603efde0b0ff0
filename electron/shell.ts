import { shell, type BrowserWindow } from 'electron'
import type { Announce } from '../shared/protocol/owner'
import type { Shell } from './calls'

export function desktopShell(window: BrowserWindow): Shell {
  return {
    showFolder: (path) => shell.openPath(path),
    fullScreen: { get: () => window.isFullScreen(), set: (isOn) => window.setFullScreen(isOn) },
  }
}

export function announceFullScreen(window: BrowserWindow, announce: Announce): void {
  const tell = (): void => announce('fullScreen.get')
  window.on('enter-full-screen', tell).on('leave-full-screen', tell)
}
