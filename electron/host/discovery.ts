import { isIPv4 } from 'node:net'
import { Bonjour, type Browser } from 'bonjour-service'
import { PROTOCOL_VERSION } from '../../shared/protocol/limits'
import type { OwnerOutput } from '../../shared/protocol/owner'
import { tidy } from '../../shared/text'
import type { Clock } from '../clock'
import { newSecret } from './secret'

const SERVICE = 'oraksil'
/** A search ends this long after it was last asked about, so the app listens only while someone is looking. */
const SEARCH_MS = 5000
const NAME_LENGTH = 40

/** Discovery is a convenience: where it fails, the QR code and the address still work. */
function openBonjour(address?: string): Bonjour {
  // `interface` is multicast-dns's own option: answers leave by the adapter that guests were given.
  const options = address === undefined ? {} : { interface: address, bind: '0.0.0.0' }
  const bonjour = new Bonjour(options as object, console.error)
  // Its socket's errors, such as a port held by another program, have no handler of their own.
  ;(bonjour as unknown as { server: { mdns: NodeJS.EventEmitter } }).server.mdns.on('error', console.error)
  return bonjour
}

/** Announces a party until the returned function is called. The record names one address: the library would list all. */
export function advertise(name: string, address: string, port: number): () => Promise<void> {
  const bonjour = openBonjour(address)
  // A name of its own, as the library falls silent on a clash.
  const id = `oraksil-${newSecret()
    .slice(0, 10)
    .replace(/[^a-z\d]/gi, '0')}`
  const txt = { name, address, protocol: String(PROTOCOL_VERSION) }
  bonjour.publish({ name: id, host: `${id}.local`, type: SERVICE, port, txt, probe: false, disableIPv6: true })
  return () => new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve)))
}

/** Looks for other apps' parties, for as long as it keeps being asked. */
export class Lookout {
  private search: { bonjour: Bonjour; browser: Browser } | null = null
  private cancelStop = (): void => undefined

  constructor(private readonly clock: Clock) {}

  nearby(): OwnerOutput<'party.nearby'> {
    if (this.search) this.search.browser.update()
    else {
      const bonjour = openBonjour()
      this.search = { bonjour, browser: bonjour.find({ type: SERVICE }) }
    }
    this.cancelStop()
    this.cancelStop = this.clock.after(SEARCH_MS, () => this.stop())
    return this.search.browser.services.flatMap(({ port, txt }) => {
      const { name, address, protocol } = (txt ?? {}) as Record<string, unknown>
      if (typeof address !== 'string' || !isIPv4(address)) return []
      return {
        name: typeof name === 'string' ? tidy(name).slice(0, NAME_LENGTH) : '',
        address: `${address}:${port}`,
        isSameVersion: protocol === String(PROTOCOL_VERSION),
      }
    })
  }

  stop(): void {
    this.cancelStop()
    this.search?.bonjour.destroy()
    this.search = null
  }
}
