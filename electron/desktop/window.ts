import { join } from 'node:path'
import { app, BrowserWindow, ipcMain, screen, session } from 'electron'
import type { OwnerLink, OwnerReply } from '../../shared/protocol/owner'
import { CALL_CHANNEL, CHANGED_CHANNEL } from './channels'
import { fitted, readPlacement, SMALLEST } from './placement'

/** The page's own background, so that the window never flashes white. */
export const NIGHT = '#231942'

/** A page that has crashed is never painted, and needs the store's side to reload it. */
const OPEN_ANYWAY_MS = 1500

export const placementFile = (): string => join(app.getPath('userData'), 'placement.json')

/** The window shows our pages and nothing else, and they may ask the system for nothing. */
export function confine(window: BrowserWindow): void {
  // Or the session would download a dictionary from Google, even with `spellcheck` off.
  session.defaultSession.setSpellCheckerLanguages([])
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
    show: false,
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  })
  // Until its page has been painted, a window is white on some desktops.
  const showAnyway = setTimeout(() => window.isDestroyed() || window.show(), OPEN_ANYWAY_MS)
  window.once('ready-to-show', () => {
    clearTimeout(showAnyway)
    window.show()
  })
  if (last?.isMaximized) window.maximize()
  if (last?.isFullScreen) window.setFullScreen(true)
  confine(window)
  void window.loadURL(url)
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}

/**
 * The one IPC entrance, which only the window's own top frame may use. The store is opened for the page's first call,
 * or once it is clear that none is coming.
 */
export function connectOwner({ webContents }: BrowserWindow, open: () => Promise<OwnerLink>): void {
  let need = (): void => undefined
  const opening = new Promise<void>((resolve) => (need = resolve)).then(open)
  setTimeout(need, OPEN_ANYWAY_MS)
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, input: unknown): Promise<OwnerReply> => {
    need()
    const isOurs = event.senderFrame === webContents.mainFrame
    return isOurs && typeof name === 'string' ? (await opening).call(name, input) : { ok: false, error: 'Refused' }
  })
  opening.then((owner) => {
    const unsubscribe = owner.subscribe((event) => webContents.send(CHANGED_CHANNEL, event))
    webContents.once('destroyed', unsubscribe)
  }, console.error)
}
