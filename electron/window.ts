import { join } from 'node:path'
import { app, BrowserWindow, screen, session } from 'electron'
import { fitted, PLACEMENT_FORMAT, SMALLEST, type Placement } from './placement'
import { encode, readStored, writeDurably } from './store/durable'

/** The page's own background, so that the window never flashes white. */
const NIGHT = '#231942'
const SETTLED_MS = 300

const placementFile = (): string => join(app.getPath('userData'), 'placement.json')

/** The window shows our pages and nothing else, and they may ask the system for nothing. */
function confine(window: BrowserWindow): void {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, decide) => decide(false))
  session.defaultSession.setPermissionCheckHandler(() => false)
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.on('will-frame-navigate', (event) => {
    const isReload = event.url === window.webContents.getURL()
    if (!isReload) event.preventDefault()
  })
}

/** As it changes, since Windows shuts down without a word to the app. The result waits for the last write. */
export function rememberPlacement(window: BrowserWindow): () => Promise<void> {
  let writing = Promise.resolve()
  let timer: NodeJS.Timeout | undefined
  function save(): void {
    clearTimeout(timer)
    if (window.isDestroyed() || window.isMinimized()) return
    const placement: Placement = {
      bounds: window.getNormalBounds(),
      isMaximized: window.isMaximized(),
      isFullScreen: window.isFullScreen(),
    }
    writing = writing
      .then(() => writeDurably(placementFile(), encode(placement, PLACEMENT_FORMAT)))
      .catch(console.error)
  }
  function saveSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(save, SETTLED_MS)
  }
  window.on('move', saveSoon).on('resize', saveSoon).on('close', save)
  return () => writing
}

export async function openWindow(preload: string): Promise<BrowserWindow> {
  const reading = await readStored(placementFile(), PLACEMENT_FORMAT)
  const last = reading.state === 'good' ? reading.data : undefined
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
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}
