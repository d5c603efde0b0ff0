import { isIPv4 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { Bonjour, type Browser, type Service } from 'bonjour-service'
import { PROTOCOL_VERSION, VIEW_REVISION } from '../../shared/protocol/limits'
import type { OwnerOutput } from '../../shared/protocol/owner'
import { tidy } from '../../shared/text'
import type { Clock } from '../system/clock'
import { EVERY_ADDRESS, guestAddresses } from './addresses'
import { newSecret } from './secret'

const SERVICE = 'oraksil'
/** A search ends this long after it was last asked about, so the app listens only while someone is looking. */
const SEARCH_MS = 5000
/** A host that has answered none of the questions of this long is gone. Wi-Fi loses a few of them. */
const SILENCE_MS = 5000
const NAME_LENGTH = 40

/** Discovery is a convenience: where it fails, the QR code and the address still work. */
function openBonjour(address: string): Bonjour {
  // `interface` is multicast-dns's own option: without it the system picks the adapter, often a virtual one.
  const options = { interface: address, bind: EVERY_ADDRESS }
  const bonjour = new Bonjour(options as object, console.error)
  // Its socket's errors, such as a port held by another program, have no handler of their own.
  ;(bonjour as unknown as { server: { mdns: NodeJS.EventEmitter } }).server.mdns.on('error', console.error)
  return bonjour
}

/** Announces a party until the returned function is called. The record names one address: the library would list all. */
export function advertise(name: string, address: string, port: number): () => Promise<void> {
  const bonjour = openBonjour(address)
  // A name of its own, as the library falls silent on a clash.
  const id = `oraksil-${newSecret().slice(0, 10)}`
  const txt = { name, address, protocol: String(PROTOCOL_VERSION), revision: String(VIEW_REVISION) }
  bonjour.publish({ name: id, host: `${id}.local`, type: SERVICE, port, txt, probe: false, disableIPv6: true })
  return () => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve)))
}

type Nearby = OwnerOutput<'party.nearby'>

/** Asks on one adapter. A browser forgets a host only on its goodbye, so each question gets a new, short-lived one. */
class Search {
  private readonly bonjour: Bonjour
  private readonly questions: { askedAt: number; browser: Browser }[] = []

  constructor(address: string) {
    this.bonjour = openBonjour(address)
  }

  /** Asks again, and gives the hosts that were heard lately. */
  ask(now: number): Service[] {
    const { questions } = this
    questions.push({ askedAt: now, browser: this.bonjour.find({ type: SERVICE }) })
    while (now - (questions[1]?.askedAt ?? now) >= SILENCE_MS) questions.shift()?.browser.stop()
    return questions[0]?.browser.services ?? []
  }

  stop(): void {
    this.bonjour.destroy()
  }
}

function partyOf({ port, txt }: Service): Nearby {
  const { name, address, protocol, revision } = (txt ?? {}) as Record<string, unknown>
  if (typeof address !== 'string' || !isIPv4(address)) return []
  const isSameVersion = protocol === String(PROTOCOL_VERSION) && Number(revision) >= VIEW_REVISION
  const shown = typeof name === 'string' ? tidy(name).slice(0, NAME_LENGTH) : ''
  return [{ name: shown, address: `${address}:${port}`, isSameVersion }]
}

/** Looks for other apps' parties on every adapter, for as long as it keeps being asked. */
export class PartyFinder {
  /** By the adapter's address. */
  private readonly searches = new Map<string, Search>()
  private cancelStop = (): void => undefined

  constructor(private readonly clock: Clock) {}

  nearby(): Nearby {
    this.searchOn(guestAddresses(EVERY_ADDRESS, networkInterfaces()).map(({ address }) => address))
    this.cancelStop()
    this.cancelStop = this.clock.after(SEARCH_MS, () => this.stop())
    const heard = [...this.searches.values()].flatMap((search) => search.ask(this.clock.now())).flatMap(partyOf)
    // Hosts answer in any order, and a row must not move from under the pointer.
    heard.sort((a, b) => a.address.localeCompare(b.address))
    return heard.filter(({ address }, index) => address !== heard[index - 1]?.address)
  }

  stop(): void {
    this.cancelStop()
    this.searchOn([])
  }

  private searchOn(addresses: readonly string[]): void {
    for (const [address, search] of this.searches) {
      if (addresses.includes(address)) continue
      search.stop()
      this.searches.delete(address)
    }
    for (const address of addresses) if (!this.searches.has(address)) this.searches.set(address, new Search(address))
  }
}
