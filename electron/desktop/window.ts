import { once } from 'node:events'
import { join } from 'node:path'
import { app, BrowserWindow, ipcMain, screen, session } from 'electron'
import type { OwnerLink, OwnerReply } from '../../shared/protocol/owner'
import { CALL_CHANNEL, CHANGED_CHANNEL } from './channels'
import { fitted, readPlacement, SMALLEST } from './placement'

/** The page's own background, so that the window never flashes white. */
export const NIGHT = '#231942'

export const placementFile = (): string => join(app.getPath('userData'), 'placement.json')

/** The window shows our pages and nothing else, and they may ask the system for nothing. */
export function confine(window: BrowserWindow): void {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false))
  session.defaultSession.setPermissionCheckHandler(() => false)
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.on('will-frame-navigate', (event) => {
    const isReload = event.url === window.webContents.getURL()
    if (!isReload) event.preventDefault()
  })
}

export function openWindow(url: string, preload: string): BrowserWindow {
  const last = readPlacement(placementFile())
  const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea)
  const window = new BrowserWindow({
    title: 'Oraksil',
    ...fitted(last?.bounds, [screen.getPrimaryDisplay().workArea, ...workAreas]),
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    backgroundColor: NIGHT,
    // Spellcheck would download dictionaries.
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  })
  if (last?.isMaximized) window.maximize()
  if (last?.isFullScreen) window.setFullScreen(true)
  confine(window)
  void window.loadURL(url)
  return window
}

/** The page has its scripts, or never will. */
export function pageSettled({ webContents }: BrowserWindow): Promise<unknown> {
  return Promise.race(['dom-ready', 'did-fail-load', 'render-process-gone'].map((event) => once(webContents, event)))
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}

/** The one IPC entrance. Only the window's own top frame may use it, and its calls wait for the store to open. */
export function connectOwner({ webContents }: BrowserWindow, opening: Promise<OwnerLink>): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, input: unknown): Promise<OwnerReply> => {
    const isOurs = event.senderFrame === webContents.mainFrame
    return isOurs && typeof name === 'string' ? (await opening).call(name, input) : { ok: false, error: 'Refused' }
  })
  opening.then((owner) => {
    const unsubscribe = owner.subscribe((event) => webContents.send(CHANGED_CHANNEL, event))
    webContents.once('destroyed', unsubscribe)
  }, console.error)
}
