import { t } from 'i18next'
import { io } from 'socket.io-client'
import { create } from 'zustand'
import type { OwnerCall, OwnerEvent, OwnerInput, OwnerLink, OwnerOutput, OwnerReply } from '../../shared/protocol/owner'
import { dropUnsentOnDisconnect } from './unsent'

declare global {
  interface Window {
    /** The desktop app's preload bridge. */
    oraksil?: OwnerLink
  }
}

/** Browser mode only: `oraksil serve` has stopped, or this page's key is from an earlier launch. */
export const useOwnerLost = create<boolean>(() => false)

function linkBySocket(key: string): OwnerLink {
  const socket = io({ auth: { key }, transports: ['websocket'] })
  const listeners = new Set<(event: OwnerEvent) => void>()
  const tell = (event: OwnerEvent): void => listeners.forEach((listener) => listener(event))
  /** Calls that a drop refused. On reconnecting they count as changed, so that a screen asks its question again. */
  const dropped = new Set<string>()
  const firstAttempt = new Promise<unknown>((resolve) => {
    socket.once('connect', () => resolve(null)).once('connect_error', resolve)
  })
  dropUnsentOnDisconnect(socket)
  socket.on('changed', tell)
  socket.on('connect_error', () => useOwnerLost.setState(true))
  socket.on('connect', () => {
    useOwnerLost.setState(false)
    for (const name of dropped) tell(name as OwnerEvent)
    dropped.clear()
  })
  return {
    async call(name, input) {
      if (!socket.connected) await firstAttempt
      const reply = socket.connected
        ? ((await socket.emitWithAck('call', name, input).catch(() => null)) as OwnerReply | null)
        : null
      if (reply) return reply
      dropped.add(name)
      return { ok: false, error: t('refusals.offline') }
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

const key = new URLSearchParams(location.search).get('key')
const link = window.oraksil ?? (key === null ? null : linkBySocket(key))

export const isOwner = link !== null

export async function callOwner<Call extends OwnerCall>(
  name: Call,
  input: OwnerInput<Call>,
): Promise<OwnerOutput<Call>> {
  const reply = await link?.call(name, input)
  if (!reply?.ok) throw new Error(reply?.error ?? 'Only the owner can do that')
  return reply.value as OwnerOutput<Call>
}

export function onOwnerEvent(listener: (event: OwnerEvent) => void): () => void {
  return link?.subscribe(listener) ?? (() => undefined)
}

/** Calls carry bytes, never paths. */
export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer())
