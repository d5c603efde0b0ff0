import { dialog, type BrowserWindow } from 'electron'
import type { Arcade } from '../arcade/arcade'
import { noteFault } from '../system/faults'
import { wordsFor } from './wording'

const MOST_RELOADS = 3
const WITHIN_MS = 60_000

/** The party and the saves are in this process, so a crashed page needs only a reload. */
export function reloadAfterCrash(window: BrowserWindow, arcade: Arcade): void {
  let crashes: number[] = []

  async function recover(): Promise<void> {
    crashes = [...crashes.filter((at) => at > performance.now() - WITHIN_MS), performance.now()]
    const words = wordsFor(await arcade.ask('settings.get', null)).keepsCrashing
    const isGivenUp =
      crashes.length > MOST_RELOADS &&
      (await dialog.showMessageBox(window, { ...words, type: 'error', cancelId: 0, noLink: true })).response === 1
    if (window.isDestroyed()) return
    if (isGivenUp) window.close()
    else window.webContents.reload()
  }

  if (window.webContents.isCrashed()) void recover()
  window.webContents.on('render-process-gone', (_event, { reason, exitCode }) => {
    console.error(`The window's process is gone: ${reason} (${exitCode})`)
    noteFault(`window ${reason} (${exitCode})`, '', '')
    if (reason !== 'clean-exit') setImmediate(() => void recover())
  })
}
