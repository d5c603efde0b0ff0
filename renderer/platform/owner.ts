import { io } from 'socket.io-client'
import { create } from 'zustand'
import type { OwnerCall, OwnerEvent, OwnerInput, OwnerLink, OwnerOutput, OwnerReply } from '../../shared/protocol/owner'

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
  const turnedAway = new Promise<OwnerReply>((resolve) => {
    socket.on('connect_error', (error) => {
      useOwnerLost.setState(true)
      resolve({ ok: false, error: error.message })
    })
  })
  socket.on('connect', () => useOwnerLost.setState(false))
  return {
    call: (name, input) =>
      Promise.race([socket.emitWithAck('call', name, input), ...(socket.connected ? [] : [turnedAway])]),
    subscribe(listener) {
      socket.on('changed', listener)
      return () => socket.off('changed', listener)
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
