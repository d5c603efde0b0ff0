import type { Server, Socket } from 'socket.io'
import type { Catalog } from '../../shared/party/contract'
import { dispatch } from '../../shared/party/dispatch'
import { Party } from '../../shared/party/party'
import type { Environment, Guest } from '../../shared/party/state'
import type { HostEvents } from '../../shared/protocol/events'
import {
  BYTES_A_MESSAGE,
  FLOOD,
  MAX_BACKLOG,
  MESSAGE_RATE,
  REACTION_RATE,
  VIEW_REVISION,
  WRONG_CODE_RATE,
} from '../../shared/protocol/limits'
import type { Reply } from '../../shared/protocol/refusal'
import type { Clock } from '../system/clock'
import { isLoopback } from './addresses'
import { Outbox } from './outbox'

/** Those that cost the host or the room more than a batch of ink does, in messages. */
const COSTS = new Map<unknown, number>([
  ['chat', 15],
  ['resync', 30],
  ['face', 30],
  ['picture', 10],
  ['evening', 10],
  ['study', 10],
  ['table', 10],
  ['wish', 5],
])

/**
 * After a deadline the timer rests, for this many times what it cost. A room's change of turn sets off as much work
 * again in answers, so rooms that fall due together would otherwise leave no time for ink.
 */
const REST = { timesCost: 8, mostMs: 20 }

/** A token bucket. */
class RateLimiter {
  private left: number
  private at = -Infinity

  constructor(private readonly rate: { perSecond: number; burst: number }) {
    this.left = rate.burst
  }

  /** False if there was nothing left. */
  spend(cost: number, now: number): boolean {
    this.left = Math.min(this.rate.burst, this.left + ((now - this.at) * this.rate.perSecond) / 1000)
    this.at = now
    if (this.left < 1) return false
    this.left -= cost
    return true
  }
}

/** What a guest has used of their limits. */
interface Usage {
  messages: RateLimiter
  reactions: RateLimiter
  wrongCodes: RateLimiter
  /** Of messages that came too fast. */
  refusals: { count: number; lastAt: number }
}

type Packet = { data?: string | Uint8Array }

const sizeOf = ({ data }: Packet): number => data?.length ?? 0
export const addressOf = ({ handshake }: Socket): string => handshake.address.replace('::ffff:', '')

/** Socket.IO would queue for it without end. */
function dropWhenStalled({ conn }: Socket): void {
  let backlog = { packets: 0, bytes: 0 }
  conn.on('flush', () => (backlog = { packets: 0, bytes: 0 }))
  conn.on('packetCreate', (packet: Packet) => {
    // Not in the middle of a change to the party, which the disconnection is another of.
    if (++backlog.packets > MAX_BACKLOG.packets || backlog.bytes > MAX_BACKLOG.bytes)
      queueMicrotask(() => conn.close(true))
    backlog.bytes += sizeOf(packet)
  })
}

/** Two pings' time. It is counted in checks, so that a host which is itself held up does not take that for silence. */
const SILENCE = { checks: 6, checkMs: 500 }

/** Reports how long a connection has been silent once that is too long, and null when it is heard from again. */
function watchSilence({ conn }: Socket, report: (silentMs: number | null) => void): void {
  let checks = 0
  const timer = setInterval(
    () => ++checks === SILENCE.checks && report((checks - 1) * SILENCE.checkMs),
    SILENCE.checkMs,
  )
  conn.on('packet', () => {
    if (checks >= SILENCE.checks) report(null)
    checks = 0
  })
  conn.once('close', () => clearInterval(timer))
}

/** A party's sockets: messages in, within each guest's limits, and frames out. It keeps the party's one timer too. */
export class Connections {
  /** By guest id. The newest connection with a guest's token replaces the one before. */
  readonly open = new Map<string, { socket: Socket; guest: Guest }>()
  readonly outbox: Outbox
  readonly party: Party
  /** By guest, so that reconnecting earns nothing. */
  private readonly usage = new WeakMap<Guest, Usage>()
  /** By device, so that coming back as a new guest earns no more tries. */
  private readonly wrongCodesByAddress = new Map<string, RateLimiter>()
  private timer = { at: Infinity, cancel: (): void => undefined }
  private restsUntil = -Infinity

  constructor(
    private readonly io: Server,
    private readonly clock: Clock,
    catalog: Catalog,
    env: Omit<Environment, 'send' | 'reconnect'>,
    private readonly changed: () => void,
  ) {
    this.outbox = new Outbox(clock, (guestId) => this.open.get(guestId)?.guest.member?.room.code)
    this.party = new Party(catalog, {
      ...env,
      send: (guestIds, event, payload) => this.send(guestIds, event, payload),
      reconnect: (guestId) => this.open.get(guestId)?.socket.conn.close(),
    })
  }

  /** Every change to the party goes through here, so the timer is always right and no fault ends the process. */
  act<Result>(change: (now: number) => Result): Result | undefined {
    try {
      return change(this.clock.now())
    } catch (error) {
      console.error(error)
      return undefined
    } finally {
      this.setTimer(this.party.deadline)
      this.changed()
    }
  }

  serve(socket: Socket, guest: Guest, token: string): void {
    const older = this.open.get(guest.id)
    if (older) this.dismiss(older.socket, 'replaced')
    this.open.set(guest.id, { socket, guest })
    void socket.join(guest.id)
    dropWhenStalled(socket)
    watchSilence(socket, (silentMs) => {
      if (this.open.get(guest.id)?.socket === socket)
        this.act((now) => this.party.setSilence(guest, silentMs === null ? null : now - silentMs, now))
    })

    const usage = this.usageOf(guest, addressOf(socket))
    const leave = (): void => {
      this.open.delete(guest.id)
      this.act((now) => this.party.disconnect(guest, now))
    }
    let bulk = 0
    socket.conn.on('packet', (packet: Packet) => (bulk += Math.floor(sizeOf(packet) / BYTES_A_MESSAGE)))
    socket.on('disconnect', leave)
    socket.onAny((event: unknown, ...args: unknown[]) => {
      const acknowledge = typeof args.at(-1) === 'function' ? (args.pop() as (reply: Reply) => void) : null
      const reply = this.answer(guest, usage, event, args[0], (COSTS.get(event) ?? 1) + bulk)
      bulk = 0
      if (reply instanceof Promise) return void reply.then(acknowledge, console.error)
      // An answer never overtakes the view that it caused.
      if (acknowledge && this.outbox.holds.size > 0) this.outbox.post(guest.id, () => acknowledge(reply))
      else if (acknowledge) acknowledge(reply)
      else if (!reply.ok) this.send([guest.id], 'refused', { ...reply, event: String(event).slice(0, 64) })
      if (reply.ok || reply.refusal !== 'tooFast' || usage.refusals.count < FLOOD.refusals) return
      this.dismiss(socket, 'flooding')
      leave()
    })
    socket.emit('welcome', { token, revision: VIEW_REVISION } satisfies HostEvents['welcome'])
    this.act((now) => this.party.connect(guest, now))
  }

  /** Ends the party's games and tells everyone. It gives what to wait on for their goodbyes. */
  async close(): Promise<Promise<unknown>[]> {
    this.act((now) => this.party.end(now))
    await this.outbox.emptied()
    this.setTimer(Infinity)
    return [...this.open.values()].map(({ socket }) => {
      const goodbye = new Promise((resolve) => socket.conn.once('close', resolve))
      this.dismiss(socket, 'partyOver')
      return goodbye
    })
  }

  private usageOf(guest: Guest, address: string): Usage {
    const usage = this.usage.get(guest) ?? {
      messages: new RateLimiter(MESSAGE_RATE),
      reactions: new RateLimiter(REACTION_RATE),
      wrongCodes: this.wrongCodesByAddress.get(address) ?? new RateLimiter(WRONG_CODE_RATE),
      refusals: { count: 0, lastAt: 0 },
    }
    this.usage.set(guest, usage)
    if (!isLoopback(address)) this.wrongCodesByAddress.set(address, usage.wrongCodes)
    return usage
  }

  private answer(guest: Guest, usage: Usage, event: unknown, payload: unknown, cost: number): Reply | Promise<Reply> {
    const now = this.clock.now()
    if (!usage.messages.spend(cost, now)) {
      const isForgotten = now - usage.refusals.lastAt >= FLOOD.forgottenMs
      usage.refusals = { count: (isForgotten ? 0 : usage.refusals.count) + 1, lastAt: now }
      return { ok: false, refusal: 'tooFast' }
    }
    if (event === 'react' && !usage.reactions.spend(1, now)) return { ok: false, refusal: 'tooFast' }
    if (event === 'join room' && !usage.wrongCodes.spend(0, now)) return { ok: false, refusal: 'tooManyTries' }
    const reply = this.act(() => dispatch(this.party, guest, event, payload, now))
    if (!reply) return { ok: false, refusal: 'hostError' }
    if ('refusal' in reply && reply.refusal === 'noSuchRoom') usage.wrongCodes.spend(1, now)
    return reply
  }

  private send(guestIds: string[], event: string, payload: unknown): void {
    const socketOf = (id: string): Socket | undefined => this.open.get(id)?.socket
    const ids = this.outbox.holds.size > 0 ? this.outbox.keepBack(guestIds, event, payload, socketOf) : guestIds
    // To Socket.IO an empty list means everyone.
    if (ids.length > 0) this.io.to(ids).emit(event, payload)
  }

  private dismiss(socket: Socket, reason: HostEvents['closing']): void {
    socket.removeAllListeners('disconnect').offAny()
    socket.emit('closing', reason)
    socket.disconnect(true)
  }

  private setTimer(at: number): void {
    if (at === this.timer.at) return
    this.timer.cancel()
    const ring = (): void => {
      this.timer.at = Infinity
      this.act((now) => {
        this.party.advance(now)
        const doneAt = this.clock.now()
        this.restsUntil = doneAt + Math.min(REST.mostMs, REST.timesCost * (doneAt - now))
      })
    }
    const delayMs = Math.max(0, Math.max(at, this.restsUntil) - this.clock.now())
    this.timer = { at, cancel: at === Infinity ? () => undefined : this.clock.after(delayMs, ring) }
  }
}
