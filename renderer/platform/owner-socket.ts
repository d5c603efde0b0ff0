import { t } from 'i18next'
import { io } from 'socket.io-client'
import type { OwnerEvent, OwnerLink, OwnerReply } from '../../shared/protocol/owner'
import { dropUnsentOnDisconnect } from './unsent'

/** Browser mode's way to the owner's calls. */
export function linkBySocket(key: string, setLost: (isLost: boolean) => void): OwnerLink {
  const socket = io({ auth: { key }, transports: ['websocket'] })
  const listeners = new Set<(event: OwnerEvent) => void>()
  const tell = (event: OwnerEvent): void => listeners.forEach((listener) => listener(event))
  /** A drop may lose a call, or news of a change. On reconnecting all these count as changed, so that screens ask again. */
  const asked = new Set<string>()
  const firstAttempt = new Promise<unknown>((resolve) => {
    socket.once('connect', () => resolve(null)).once('connect_error', resolve)
  })
  dropUnsentOnDisconnect(socket)
  socket.on('changed', tell)
  socket.on('connect_error', () => setLost(true))
  socket.on('connect', () => {
    setLost(false)
    for (const name of asked) tell(name as OwnerEvent)
  })
  return {
    async call(name, input) {
      if (!socket.connected) await firstAttempt
      asked.add(name)
      const reply = socket.connected
        ? ((await socket.emitWithAck('call', name, input).catch(() => null)) as OwnerReply | null)
        : null
      return reply ?? { ok: false, error: t('refusals.offline') }
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
