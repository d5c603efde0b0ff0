import { ipcMain, type BrowserWindow } from 'electron'
import type { OwnerLink, OwnerReply } from '../shared/protocol/owner'
import { CALL_CHANNEL, CHANGED_CHANNEL } from './channels'

/** The one IPC entrance. Only the window's own top frame may use it. */
export function connectOwner(window: BrowserWindow, owner: OwnerLink): void {
  const { webContents } = window
  ipcMain.handle(CALL_CHANNEL, (event, name: unknown, input: unknown): OwnerReply | Promise<OwnerReply> => {
    const isOurs = event.senderFrame === webContents.mainFrame
    return isOurs && typeof name === 'string' ? owner.call(name, input) : { ok: false, error: 'Refused' }
  })
  const unsubscribe = owner.subscribe((event) => webContents.send(CHANGED_CHANNEL, event))
  webContents.once('destroyed', unsubscribe)
}
