import { create } from 'zustand'
import type { OwnerCall, OwnerEvent, OwnerInput, OwnerLink, OwnerOutput } from '../../shared/protocol/owner'

declare global {
  interface Window {
    /** The desktop app's preload bridge. */
    oraksil?: OwnerLink
  }
}

/** Browser mode only: `oraksil serve` has stopped, or this page's key is from an earlier launch. */
export const useOwnerLost = create<boolean>(() => false)

/** The build renders the owner's first screen, in Node. */
const [bridge, key] = import.meta.env.SSR
  ? [undefined, null]
  : [window.oraksil, new URLSearchParams(location.search).get('key')]

export const isOwner = import.meta.env.SSR || bridge !== undefined || key !== null

async function connect(): Promise<OwnerLink | undefined> {
  if (bridge !== undefined || key === null) return bridge
  return (await import('./owner-socket')).linkBySocket(key, (isLost) => useOwnerLost.setState(isLost))
}

const link = connect()
const listeners = new Set<(event: OwnerEvent) => void>()
void link.then((open) => open?.subscribe((event) => [...listeners].forEach((listener) => listener(event))))

let held: Promise<void> | undefined

/** The first call opens the store, which would take a core from the first screen. Calls wait until the release. */
export function holdCalls(): () => void {
  let release = (): void => undefined
  held = new Promise((resolve) => (release = resolve))
  return release
}

export async function callOwner<Call extends OwnerCall>(
  name: Call,
  input: OwnerInput<Call>,
): Promise<OwnerOutput<Call>> {
  await held
  const reply = await (await link)?.call(name, input)
  if (!reply?.ok) throw new Error(reply?.error ?? 'Only the owner can do that')
  return reply.value as OwnerOutput<Call>
}

export function onOwnerEvent(listener: (event: OwnerEvent) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Calls carry bytes, never paths. */
export const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer())
