import { createHash, hash } from 'node:crypto'
import type { Socket } from 'socket.io'
import * as z from 'zod'
import type { Pack } from '../../shared/formats/packs'
import { restoreParty, saveParty, type SavedParty } from '../../shared/party/checkpoint'
import type { Catalog } from '../../shared/party/contract'
import { admit } from '../../shared/party/guests'
import type { Environment, NewResult } from '../../shared/party/state'
import type { HandshakeRefusal } from '../../shared/protocol/events'
import { MAX_CONNECTIONS, MAX_CONNECTIONS_AN_ADDRESS, PROTOCOL_VERSION } from '../../shared/protocol/limits'
import type { Clock } from '../system/clock'
import { isLoopback } from './addresses'
import { addressOf, Connections } from './connections'
import { listen } from './listener'
import { newSecret } from './secret'

export interface HostOptions {
  port: number
  bind: string
  pagesDir: string
  clock: Clock
  catalog: Catalog
  /** Settles once the result is on disk. */
  record: (result: NewResult, partyId: string) => Promise<unknown>
  recordName: (guestId: string, name: string, partyId: string) => void
  stored: Environment['stored']
  packs: () => readonly Pack[]
  /** A party to go on with. */
  saved?: SavedHost | undefined
  /** Called after anything that may have changed what `save` gives. */
  changed?: () => void
}

export interface SavedHost {
  partyId: string
  ownerToken: string
  party: SavedParty
}

export interface Host {
  port: number
  partyId: string
  ownerToken: string
  /** Call when the packs have changed. */
  refresh: () => void
  /** The token of the owner's second screen, which has none of their powers. */
  seatTv: () => string
  save: () => SavedHost
  close: () => Promise<void>
}

const handshake = z.object({ protocol: z.literal(PROTOCOL_VERSION), token: z.string().catch('') })

export function hasSpaceFor(socket: Socket, connected: readonly Socket[]): boolean {
  const address = addressOf(socket)
  if (connected.length >= MAX_CONNECTIONS) return false
  return (
    isLoopback(address) || connected.filter((other) => addressOf(other) === address).length < MAX_CONNECTIONS_AN_ADDRESS
  )
}

/** Opens a party to the world, and decides who comes in. */
export async function startHost(options: HostOptions): Promise<Host> {
  const {
    port,
    bind,
    pagesDir,
    clock,
    catalog,
    record,
    recordName,
    stored,
    packs,
    saved,
    changed = () => undefined,
  } = options
  const listener = await listen(pagesDir, port, bind)
  const { partyId, ownerToken } = saved ?? { partyId: newSecret(), ownerToken: newSecret() }
  const connections: Connections = new Connections(
    listener.io,
    clock,
    catalog,
    {
      record: (result, roomCode) => connections.outbox.hold(roomCode, record(result, partyId)),
      recordName: (guestId, name) => recordName(guestId, name, partyId),
      secret: newSecret,
      digest: (text) => hash('sha256', text),
      stored,
      packs,
    },
    changed,
  )
  const { party, open } = connections
  try {
    if (saved) restoreParty(party, saved.party, clock.now())
    else admit(party, ownerToken, true)
  } catch (error) {
    await listener.close()
    throw error
  }
  // A resumed party has deadlines already.
  if (saved) connections.act((now) => party.advance(now))

  listener.io.use((socket, next) => {
    const refuse = (refusal: HandshakeRefusal): void => next(new Error(refusal))
    const { data } = handshake.safeParse(socket.handshake.auth)
    if (!data) return refuse('wrongProtocol')
    // Whoever has a seat gets back to it, however full the party is.
    const known = party.guests.get(data.token)
    const sockets = [...open.values()].map((each) => each.socket)
    return known?.member || known?.isOwner || hasSpaceFor(socket, sockets) ? next() : refuse('partyFull')
  })

  listener.io.on('connection', (socket) => {
    const offered = handshake.parse(socket.handshake.auth).token
    const token = party.guests.has(offered) ? offered : newSecret()
    connections.serve(socket, party.guests.get(token) ?? admit(party, token, false), token)
  })

  function seatTv(): string {
    const token = createHash('sha256').update(ownerToken).digest('base64url')
    connections.act((now) => {
      const tv = party.guests.get(token) ?? admit(party, token, false)
      Object.assign(tv, { isOwnersTv: true, removal: null }, !tv.member && { name: null, isTv: true })
      party.settle(null, 'all', now)
    })
    return token
  }

  return {
    seatTv,
    port: listener.port,
    partyId,
    ownerToken,
    refresh: () => connections.act((now) => party.settle(null, 'all', now)),
    save: () => ({ partyId, ownerToken, party: saveParty(party, clock.now()) }),
    close: async () => listener.close(Promise.all(await connections.close())),
  }
}
