import { Menu, shell, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron'
import type { AppDialog } from '../../shared/protocol/owner'
import type { Arcade } from '../arcade/arcade'
import { wordsFor, type Words } from './wording'

const LINE: Item = { type: 'separator' }

function template(words: Words['menu'], window: BrowserWindow, arcade: Arcade, logFile: string): Item[] {
  const role = (name: keyof typeof words & Item['role']): Item => ({ role: name, label: words[name] })
  const dialog = (name: AppDialog): Item => ({ label: words[name], click: () => arcade.announce(`show.${name}`) })
  const settings = { ...dialog('settings'), accelerator: 'CmdOrCtrl+,' }
  const folder = { label: words.folder, click: () => void arcade.ask('folder.show', null) }
  const data = [dialog('data'), dialog('deleted'), folder]
  const log = { label: words.log, click: () => shell.showItemInFolder(logFile) }
  const diagnostics = {
    label: words.diagnostics,
    // Copied here too, since the window may be what is broken.
    click: () => void arcade.ask('diagnostics.copy', null).then(() => arcade.announce('show.diagnostics')),
  }
  // Not the quit role: closing the window is what asks about a party, and then quits.
  const quit = { label: words.quit, accelerator: 'CmdOrCtrl+Q', click: () => window.close() }
  const edits = [role('undo'), role('redo'), LINE, role('cut'), role('copy'), role('paste'), role('selectAll')]
  const middle: Item[] = [
    { label: words.edit, submenu: edits },
    { label: words.window, submenu: [role('togglefullscreen'), role('minimize')] },
  ]
  if (process.platform === 'darwin')
    return [
      { role: 'appMenu', submenu: [dialog('about'), LINE, settings, LINE, role('hide'), quit] },
      { label: words.file, submenu: data },
      ...middle,
      { role: 'help', label: words.help, submenu: [diagnostics, log] },
    ]
  return [
    { label: words.file, submenu: [settings, LINE, ...data, LINE, quit] },
    ...middle,
    { label: words.help, submenu: [diagnostics, log, dialog('about')] },
  ]
}

/** Keeps the bar's place until the store is open, so that the first screen is not pushed down. A Mac's is elsewhere. */
export function reserveMenu({ menu }: Words): void {
  if (process.platform === 'darwin') return
  const titles = [menu.file, menu.edit, menu.window, menu.help]
  Menu.setApplicationMenu(Menu.buildFromTemplate(titles.map((label) => ({ label, submenu: [] }))))
}

/** In the app's language, whenever that changes. Electron's own menu has reload and DevTools. */
export async function keepMenu(window: BrowserWindow, arcade: Arcade, logFile: string): Promise<void> {
  let shown: Words | undefined
  async function refresh(): Promise<void> {
    const words = wordsFor(await arcade.ask('settings.get', null))
    if (words !== shown) Menu.setApplicationMenu(Menu.buildFromTemplate(template(words.menu, window, arcade, logFile)))
    shown = words
  }
  arcade.subscribe((event) => event === 'settings.get' && void refresh())
  // A window that opened in full screen would otherwise come out of it with no menu bar.
  window.on('leave-full-screen', () => setImmediate(() => window.isDestroyed() || window.setMenuBarVisibility(true)))
  await refresh()
}
