import { app, BrowserWindow, Menu, screen, session, type MenuItemConstructorOptions } from 'electron'

/** The page's own background, so that the window never flashes white. */
const NIGHT = '#231942'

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

/** The default menu has reload and DevTools. macOS needs the Edit roles for copy and paste. */
function setMenu(): void {
  // Not the quit role: closing the window is what asks about a party, and then quits.
  const quit = {
    label: `Quit ${app.name}`,
    accelerator: 'Cmd+Q',
    click: () => BrowserWindow.getAllWindows()[0]?.close(),
  }
  const template: MenuItemConstructorOptions[] = [
    { role: 'appMenu', submenu: [{ role: 'about' }, { role: 'hide' }, { type: 'separator' }, quit] },
    { role: 'editMenu' },
    { role: 'windowMenu' },
  ]
  Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(template) : null)
}

export function openWindow(url: string, preload: string): BrowserWindow {
  setMenu()
  const { width, height } = screen.getPrimaryDisplay().workAreaSize
  const window = new BrowserWindow({
    title: 'Oraksil',
    width: Math.min(1200, width),
    height: Math.min(800, height),
    minWidth: 900,
    minHeight: 640,
    backgroundColor: NIGHT,
    // Spellcheck would download dictionaries.
    webPreferences: { preload, sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  })
  confine(window)
  void window.loadURL(url)
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}
