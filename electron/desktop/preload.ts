import { contextBridge, ipcRenderer } from 'electron'
import type { OwnerEvent, OwnerLink } from '../../shared/protocol/owner'
import { CALL_CHANNEL, CHANGED_CHANNEL } from './channels'

const bridge: OwnerLink = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  subscribe(listener) {
    const relay = (_sender: unknown, event: OwnerEvent): void => listener(event)
    ipcRenderer.on(CHANGED_CHANNEL, relay)
    return () => void ipcRenderer.off(CHANGED_CHANNEL, relay)
  },
}

contextBridge.exposeInMainWorld('oraksil', bridge)
