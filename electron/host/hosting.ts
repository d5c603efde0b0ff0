import { isIPv4 } from 'node:net'
import { networkInterfaces } from 'node:os'
import type { Announce, HandlersOf, HostedParty } from '../../shared/protocol/owner'
import type { Store } from '../store/store'
import type { Clock } from '../system/clock'
import { guestAddresses, httpUrl, isLoopback, ownHost } from './addresses'
import { advertise, PartyFinder } from './discovery'
import type { Host } from './host'

const LOOPBACK = '127.0.0.1'
/** No system tells Node of a change of network. */
const NETWORK_CHECK_MS = 2000

interface HostingOptions {
  port: number
  bind: string
  pagesDir: string
  clock: Clock
  store: Store
  announce: Announce
}

/** A party that is open, and the address that it is known by. */
class OpenParty {
  party!: HostedParty
  private chosen: string | null = null
  private advert: { address: string; withdraw: () => Promise<void> } | null = null
  private cancelCheck = (): void => undefined

  constructor(
    readonly host: Host,
    private readonly options: HostingOptions,
    private readonly isPractice: boolean,
  ) {
    this.followNetwork()
  }

  useAddress(address: string): void {
    this.chosen = address
    this.followNetwork()
  }

  async close(): Promise<void> {
    this.cancelCheck()
    await Promise.all([this.advert?.withdraw(), this.host.close()])
  }

  private followNetwork(): void {
    const { bind, clock, store, announce } = this.options
    const { port, ownerToken: token } = this.host
    const addresses = guestAddresses(bind, networkInterfaces())
    const { address = LOOPBACK } = addresses.find((each) => each.address === this.chosen) ?? addresses[0] ?? {}
    const before = this.party as HostedParty | undefined
    const [url, localUrl] = [httpUrl(address, port), httpUrl(ownHost(bind), port)]
    this.party = { url, localUrl, onNetwork: !isLoopback(address), token, addresses, isPractice: this.isPractice }
    if (before && JSON.stringify(before) !== JSON.stringify(this.party)) announce('party.get')

    if (address !== this.advert?.address) {
      void this.advert?.withdraw()
      const isFindable = isIPv4(address) && !isLoopback(address)
      this.advert = isFindable ? { address, withdraw: advertise(store.settings.data.name, address, port) } : null
    }
    this.cancelCheck()
    if (!isLoopback(bind)) this.cancelCheck = clock.after(NETWORK_CHECK_MS, () => this.followNetwork())
  }
}

export interface Hosting {
  handlers: Omit<HandlersOf<'party'>, 'party.openPage'>
  packsChanged: () => Promise<void>
  close: () => Promise<void>
}

/** The one party that this app may have open, and the search for others'. */
export function hosting(options: HostingOptions): Hosting {
  const { pagesDir, clock, store, announce } = options
  const finder = new PartyFinder(clock)
  /** A promise, so that two presses of Host start one party. */
  let opened: Promise<OpenParty> | null = null

  function resultsChanged(): void {
    announce('results.list', 'results.latest', 'rankings.list', 'wins.list', 'gallery.list')
    announce('friends.record', 'friends.newcomers')
  }

  async function open(isPractice: boolean): Promise<OpenParty> {
    const { port, bind } = isPractice ? { port: 0, bind: LOOPBACK } : options
    try {
      const { startHost } = await import('./host')
      const { PARTY_RULES: catalog } = await import('../../shared/catalog/party')
      const host = await startHost({
        port,
        bind,
        pagesDir,
        clock,
        catalog,
        packs: () => store.packs.data,
        record: (result, partyId) => store.results.put(result, partyId).then(resultsChanged),
        recordName: (guestId, name, partyId) =>
          void store.results.renameGuest(guestId, name, partyId).then(resultsChanged),
      })
      return new OpenParty(host, { ...options, bind }, isPractice)
    } catch (error) {
      opened = null
      throw error
    } finally {
      announce('party.get')
    }
  }

  async function stop(): Promise<null> {
    const ending = opened
    opened = null
    await (await ending)?.close()
    announce('party.get')
    return null
  }

  return {
    handlers: {
      'party.get': async () => (await opened)?.party ?? null,
      'party.start': async () => (await (opened ??= open(false))).party,
      'party.practise': async () => (await (opened ??= open(true))).party,
      'party.useAddress': async ({ address }) => (await opened)?.useAddress(address) ?? null,
      'party.nearby': () => (isLoopback(options.bind) ? [] : finder.nearby()),
      'party.stop': stop,
    },
    packsChanged: async () => (await opened)?.host.refresh(),
    async close() {
      finder.stop()
      await stop()
    },
  }
}
