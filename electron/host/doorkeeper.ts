import type { Socket } from 'socket.io'
import type { Guest } from '../../shared/party/state'
import {
  BYTES_A_MESSAGE,
  FLOOD,
  MAX_BACKLOG,
  MAX_CONNECTIONS,
  MAX_CONNECTIONS_AN_ADDRESS,
  MESSAGE_RATE,
  WRONG_CODE_RATE,
} from '../../shared/protocol/limits'
import type { Refusal } from '../../shared/protocol/refusal'
import type { Clock } from '../clock'
import { isLoopback } from './addresses'

/** Those that cost the host or the room more than a batch of ink does, in messages. */
const COSTS = new Map<unknown, number>([
  ['chat', 15],
  ['resync', 30],
])

/** A token bucket on the party's clock. */
class Allowance {
  private left: number
  private at: number

  constructor(
    private readonly rate: { perSecond: number; burst: number },
    private readonly clock: Clock,
  ) {
    this.left = rate.burst
    this.at = clock.now()
  }

  get isSpent(): boolean {
    const now = this.clock.now()
    this.left = Math.min(this.rate.burst, this.left + ((now - this.at) * this.rate.perSecond) / 1000)
    this.at = now
    return this.left < 1
  }

  /** False if there was nothing left. */
  spend(cost = 1): boolean {
    if (this.isSpent) return false
    this.left -= cost
    return true
  }
}

interface Usage {
  messages: Allowance
  codes: Allowance
  /** Of messages that came too fast. */
  refusals: { count: number; lastAt: number }
}

/** One connection's standing. */
export interface Limits {
  before: (event: unknown) => Refusal | null
  after: (refusal: Refusal | null) => void
  isFlooding: () => boolean
}

const sizeOf = ({ data }: { data?: string | Uint8Array }): number => data?.length ?? 0
const addressOf = ({ handshake }: Socket): string => handshake.address.replace('::ffff:', '')

/** Socket.IO would queue for it without end. */
function dropWhenStalled({ conn }: Socket): void {
  let backlog = { packets: 0, bytes: 0 }
  conn.on('flush', () => (backlog = { packets: 0, bytes: 0 }))
  conn.on('packetCreate', (packet: { data?: string }) => {
    // Not in the middle of a change to the party, which the disconnection is another of.
    if (++backlog.packets > MAX_BACKLOG.packets || backlog.bytes > MAX_BACKLOG.bytes)
      queueMicrotask(() => conn.close(true))
    backlog.bytes += sizeOf(packet)
  })
}

/** Keeps each client within the stated limits, at no cost to the others. */
export class Doorkeeper {
  /** By guest, so that reconnecting earns nothing. */
  private readonly byGuest = new WeakMap<Guest, Usage>()
  /** By device, so that coming back as a new guest earns no more tries. */
  private readonly codesByAddress = new Map<string, Allowance>()

  constructor(private readonly clock: Clock) {}

  hasRoom(socket: Socket, connected: ReadonlyMap<string, Socket>): boolean {
    const address = addressOf(socket)
    if (connected.size >= MAX_CONNECTIONS) return false
    return (
      isLoopback(address) ||
      [...connected.values()].filter((other) => addressOf(other) === address).length < MAX_CONNECTIONS_AN_ADDRESS
    )
  }

  watch(socket: Socket, guest: Guest): Limits {
    const { clock } = this
    const address = addressOf(socket)
    const own = this.byGuest.get(guest) ?? {
      messages: new Allowance(MESSAGE_RATE, clock),
      refusals: { count: 0, lastAt: 0 },
      codes: this.codesByAddress.get(address) ?? new Allowance(WRONG_CODE_RATE, clock),
    }
    this.byGuest.set(guest, own)
    if (!isLoopback(address)) this.codesByAddress.set(address, own.codes)

    let [bulk, isFlooding] = [0, false]
    socket.conn.on('packet', (packet: { data?: string }) => (bulk += Math.floor(sizeOf(packet) / BYTES_A_MESSAGE)))
    dropWhenStalled(socket)
    return {
      before(event) {
        const cost = (COSTS.get(event) ?? 1) + bulk
        bulk = 0
        if (own.messages.spend(cost)) return event === 'join room' && own.codes.isSpent ? 'tooManyTries' : null
        const isForgotten = clock.now() - own.refusals.lastAt >= FLOOD.forgottenMs
        own.refusals = { count: (isForgotten ? 0 : own.refusals.count) + 1, lastAt: clock.now() }
        isFlooding = own.refusals.count >= FLOOD.refusals
        return 'tooFast'
      },
      after(refusal) {
        if (refusal === 'noSuchRoom') own.codes.spend()
      },
      isFlooding: () => isFlooding,
    }
  }
}
