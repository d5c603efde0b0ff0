import { ipcMain, type BrowserWindow } from 'electron'
import type { OwnerLink, OwnerReply } from '../../shared/protocol/owner'
import { CALL_CHANNEL, CHANGED_CHANNEL } from './channels'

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
