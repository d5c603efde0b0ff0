import type { Socket } from 'socket.io'
import * as z from 'zod'
import type { Pack } from '../../shared/formats/packs'
import { Party } from '../../shared/party/party'
import type { FinishedContest, FinishedMatch, Guest, Venue } from '../../shared/party/state'
import type { HandshakeRefusal, HostEvents } from '../../shared/protocol/events'
import { PROTOCOL_VERSION } from '../../shared/protocol/limits'
import { parseMessage } from '../../shared/protocol/messages'
import type { Reply } from '../../shared/protocol/refusal'
import type { Clock } from '../clock'
import { Doorkeeper, type Limits } from './doorkeeper'
import { listen } from './listener'
import { Outbox } from './outbox'
import { newSecret } from './secret'

export interface HostOptions {
  port: number
  bind: string
  pagesDir: string
  clock: Clock
  /** Each settles once its result is on disk. */
  record: (match: FinishedMatch, partyId: string) => Promise<unknown>
  recordContest: (contest: FinishedContest, partyId: string) => Promise<unknown>
  recordName: (guestId: string, name: string, partyId: string) => void
  packs: () => readonly Pack[]
}

export interface Host {
  port: number
  ownerToken: string
  /** Call when the packs have changed. */
  refresh: () => void
  close: () => Promise<void>
}

const handshake = z.object({ protocol: z.literal(PROTOCOL_VERSION), token: z.string().catch('') })

function emit<Event extends keyof HostEvents>(socket: Socket, event: Event, payload: HostEvents[Event]): void {
  socket.emit(event, payload)
}

/** Joins a party to the world: sockets in, frames out, and its one timer. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { port, bind, pagesDir, clock, record, recordContest, recordName, packs } = options
  const listener = await listen(pagesDir, port, bind)
  const { io } = listener
  const partyId = newSecret()
  /** By guest id. The newest connection with a guest's token replaces the one before. */
  const sockets = new Map<string, Socket>()

  const guestOf = new WeakMap<Socket, Guest>()

  const doorkeeper = new Doorkeeper(clock)
  const outbox = new Outbox(clock, (guestId) => {
    const socket = sockets.get(guestId)
    return socket && guestOf.get(socket)?.member?.room.code
  })

  /** A copy, since the party goes on changing what it was made from, and with the time left as it will be by then. */
  function sendLater<Event extends keyof HostEvents>(guestId: string, event: Event, payload: HostEvents[Event]): void {
    const [socket, copy, since] = [sockets.get(guestId), structuredClone(payload), clock.now()]
    outbox.post(guestId, () => {
      if (typeof copy === 'object' && 'remainingMs' in copy && copy.remainingMs !== null)
        copy.remainingMs = Math.max(0, Math.round(copy.remainingMs - (clock.now() - since)))
      if (socket) emit(socket, event, copy)
    })
  }

  const venue: Venue = {
    send(guestIds, event, payload) {
      const later = outbox.waiting(guestIds)
      const now = later.length === 0 ? guestIds : guestIds.filter((id) => !later.includes(id))
      for (const id of later) sendLater(id, event, payload)
      // To Socket.IO an empty list means everyone.
      if (now.length > 0) io.to(now).emit(event, payload)
    },
    record: (match, roomCode) => outbox.hold(roomCode, record(match, partyId)),
    recordContest: (contest, roomCode) => outbox.hold(roomCode, recordContest(contest, partyId)),
    recordName: (guestId, name) => recordName(guestId, name, partyId),
    secret: newSecret,
    packs,
    reconnect: (guestId) => sockets.get(guestId)?.conn.close(),
  }
  const party = new Party(venue)
  const ownerToken = newSecret()
  party.guests.admit(ownerToken, true)

  let timer: { at: number; cancel: () => void } | null = null

  /** Every change to the party goes through here, so the timer is always right and no fault ends the process. */
  function act<Result>(change: (now: number) => Result): Result | 'hostError' {
    try {
      return change(clock.now())
    } catch (error) {
      console.error(error)
      return 'hostError'
    } finally {
      setTimer(party.deadline)
    }
  }

  function setTimer(at: number | null): void {
    if (at === timer?.at) return
    timer?.cancel()
    timer = at === null ? null : { at, cancel: clock.after(at - clock.now(), ring) }
  }

  function ring(): void {
    timer = null
    act((now) => party.advance(now))
  }

  function answer(guest: Guest, limits: Limits, event: unknown, payload: unknown): Reply {
    const excess = limits.before(event)
    if (excess) return { ok: false, refusal: excess }
    const message = parseMessage(event, payload)
    if ('refusal' in message) return message
    const refusal = act((now) => party.receive(guest, message, now))
    limits.after(refusal)
    return refusal ? { ok: false, refusal } : { ok: true }
  }

  function dismiss(socket: Socket, reason: HostEvents['closing']): void {
    socket.removeAllListeners('disconnect').offAny()
    emit(socket, 'closing', reason)
    socket.disconnect(true)
  }

  function serve(socket: Socket, guest: Guest): void {
    const limits = doorkeeper.watch(socket, guest)
    const leave = (): void => {
      sockets.delete(guest.id)
      act((now) => party.disconnect(guest, now))
    }
    socket.onAny((event: unknown, ...args: unknown[]) => {
      const acknowledge = typeof args.at(-1) === 'function' ? (args.pop() as (reply: Reply) => void) : null
      const reply = answer(guest, limits, event, args[0])
      // An answer never overtakes the view that it caused.
      if (acknowledge) outbox.post(guest.id, () => acknowledge(reply))
      else if (!reply.ok) venue.send([guest.id], 'refused', { ...reply, event: String(event).slice(0, 64) })
      if (!limits.isFlooding()) return
      dismiss(socket, 'flooding')
      leave()
    })
    socket.on('disconnect', leave)
  }

  io.use((socket, next) => {
    const refuse = (refusal: HandshakeRefusal): void => next(new Error(refusal))
    const { data } = handshake.safeParse(socket.handshake.auth)
    if (!data) return refuse('wrongProtocol')
    // Whoever has a seat gets back to it, however full the party is.
    const known = party.guests.find(data.token)
    return known?.member || known?.isOwner || doorkeeper.hasRoom(socket, sockets) ? next() : refuse('partyFull')
  })

  io.on('connection', (socket) => {
    const offered = handshake.parse(socket.handshake.auth).token
    const known = party.guests.find(offered)
    const token = known ? offered : newSecret()
    const guest = known ?? party.guests.admit(token, false)

    const older = sockets.get(guest.id)
    if (older) dismiss(older, 'replaced')
    sockets.set(guest.id, socket)
    guestOf.set(socket, guest)
    void socket.join(guest.id)
    serve(socket, guest)
    emit(socket, 'welcome', { token })
    act((now) => party.connect(guest, now))
  })

  return {
    port: listener.port,
    ownerToken,
    refresh: () => void act((now) => party.refresh(now)),
    async close() {
      act((now) => party.end(now))
      await outbox.emptied()
      setTimer(null)
      const goodbyes = [...sockets.values()].map(({ conn }) => new Promise((resolve) => conn.once('close', resolve)))
      for (const socket of sockets.values()) dismiss(socket, 'partyOver')
      await listener.close(Promise.all(goodbyes))
    },
  }
}
