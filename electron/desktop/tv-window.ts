import { BrowserWindow, screen } from 'electron'
import { bringForward, confine, NIGHT } from './window'

const SIZE = { width: 1280, height: 720, minWidth: 960, minHeight: 540 }

/** It fills another display if there is one. With no preload it is a guest's page, so it can be sent no secret. */
function openTvWindow(main: BrowserWindow, url: string): BrowserWindow {
  const { id } = screen.getDisplayMatching(main.getBounds())
  const other = screen.getAllDisplays().find((display) => display.id !== id)
  const window = new BrowserWindow({
    ...SIZE,
    ...(other && { x: other.bounds.x, y: other.bounds.y, fullscreen: true }),
    useContentSize: true,
    backgroundColor: NIGHT,
    webPreferences: { sandbox: true, spellcheck: false, backgroundThrottling: false },
  })
  // The app's menu acts on the main window.
  window.removeMenu()
  window.webContents.on('before-input-event', (event, { type, key }) => {
    if (type !== 'keyDown' || key !== 'F11') return
    event.preventDefault()
    window.setFullScreen(!window.isFullScreen())
  })
  confine(window)
  window.loadURL(url).catch(console.error)
  return window
}

/** There is one TV window at most, and it closes with its party or with the main window. */
export function tvOpener(main: BrowserWindow): (url: string, ended: AbortSignal) => void {
  let window: BrowserWindow | null = null
  const close = (): void => window?.destroy()
  main.once('closed', close)
  return (url, ended) => {
    if (window) return bringForward(window)
    window = openTvWindow(main, url).once('closed', () => (window = null))
    ended.addEventListener('abort', close)
  }
}
