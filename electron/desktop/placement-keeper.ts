import type { BrowserWindow } from 'electron'
import { readPlacement, type Placement } from './placement'
import { writeDurably } from '../store/durable'
import { placementFile } from './window'

const SETTLED_MS = 300

/** As it changes, since Windows shuts down without a word to the app. The result waits for the last write. */
export function rememberPlacement(window: BrowserWindow): () => Promise<void> {
  let writing = Promise.resolve()
  // Kept here: on Linux, a window that opened maximised gives that as its normal size.
  let bounds = readPlacement(placementFile())?.bounds ?? window.getBounds()
  let timer: NodeJS.Timeout | undefined
  function save(): void {
    clearTimeout(timer)
    if (window.isDestroyed() || window.isMinimized()) return
    if (window.isNormal()) bounds = window.getBounds()
    const placement: Placement = { bounds, isMaximized: window.isMaximized(), isFullScreen: window.isFullScreen() }
    writing = writing.then(() => writeDurably(placementFile(), JSON.stringify(placement))).catch(console.error)
  }
  function saveSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(save, SETTLED_MS)
  }
  window.on('move', saveSoon).on('resize', saveSoon).on('close', save)
  return () => writing
}
