import { isIPv4 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import type { NewResult } from '../../shared/party/state'
import type { Announce, HandlersOf, HostedParty } from '../../shared/protocol/owner'
import { ticketLink } from '../../shared/protocol/ticket'
import { partyName } from '../results/names'
import type { Store } from '../store/store'
import type { Clock } from '../system/clock'
import { guestAddresses, httpUrl, isLoopback, ownHost } from './addresses'
import { CHECKPOINT_FILE, Checkpoints, readCheckpoint, removeCheckpoint, type Checkpoint } from './checkpoints'
import { advertise, PartyFinder } from './discovery'
import type { Host } from './host'

const LOOPBACK = '127.0.0.1'
/** No system tells Node of a change of network. */
const NETWORK_CHECK_MS = 2000

interface HostingOptions {
  port: number
  bind: string
  /** The data folder. */
  data: string
  pagesDir: string
  clock: Clock
  store: Store
  announce: Announce
}

/** A party that is open, and the address that it is known by. */
class OpenParty {
  private place!: Omit<HostedParty, 'id' | 'name'>
  readonly ending = new AbortController()
  private advert: { address: string; withdraw: () => Promise<void> } | null = null
  private cancelCheck = (): void => undefined

  constructor(
    readonly host: Host,
    private readonly options: HostingOptions,
    private readonly isPractice: boolean,
    /** The address that the owner chose for guests. */
    public chosen: string | null,
    private readonly checkpoints: Checkpoints | null,
  ) {
    this.followNetwork()
  }

  get party(): HostedParty {
    const id = this.host.partyId
    return { id, name: partyName(this.options.store, id), ...this.place }
  }

  useAddress(address: string): void {
    this.chosen = address
    this.checkpoints?.changed()
    this.followNetwork()
  }

  async close(): Promise<void> {
    this.cancelCheck()
    this.ending.abort()
    await Promise.all([this.advert?.withdraw(), this.host.close(), this.checkpoints?.end()])
  }

  private followNetwork(): void {
    const { bind, clock, store, announce } = this.options
    const { port, ownerToken: token } = this.host
    const addresses = guestAddresses(bind, networkInterfaces())
    const { address = LOOPBACK } = addresses.find((each) => each.address === this.chosen) ?? addresses[0] ?? {}
    const before = this.place as OpenParty['place'] | undefined
    const [url, localUrl] = [httpUrl(address, port), httpUrl(ownHost(bind), port)]
    this.place = { url, localUrl, onNetwork: !isLoopback(address), token, addresses, isPractice: this.isPractice }
    if (before && JSON.stringify(before) !== JSON.stringify(this.place)) announce('party.get')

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
  handlers: Omit<HandlersOf<'party'>, 'party.openPage' | 'party.openTv'>
  /** The page of the owner's second screen, and a signal of the party's end. */
  seatTv: () => Promise<{ url: string; ended: AbortSignal } | null>
  packsChanged: () => Promise<void>
  close: () => Promise<void>
}

/** The one party that this app may have open, and the search for others'. */
export function hosting(options: HostingOptions): Hosting {
  const { pagesDir, clock, store, announce } = options
  const checkpointPath = join(options.data, CHECKPOINT_FILE)
  const finder = new PartyFinder(clock)
  /** A promise, so that two presses of Host start one party. */
  let opened: Promise<OpenParty> | null = null

  function resultsChanged(): void {
    announce('results.list', 'results.latest', 'rankings.list', 'wins.list', 'gallery.list')
    announce('parties.list', 'friends.record', 'friends.newcomers')
  }

  async function startParty(isPractice: boolean, saved?: Checkpoint): Promise<OpenParty> {
    const { port, bind } = isPractice ? { port: 0, bind: LOOPBACK } : { ...options, ...(saved && { port: saved.port }) }
    const { startHost } = await import('./host')
    const { PARTY_RULES: catalog } = await import('../../shared/catalog/party')
    await store.results.prepare()
    const unstored = new Set<NewResult>()
    const take = (): Checkpoint => ({ ...host.save(), port: host.port, address: party.chosen, unstored: [...unstored] })
    const checkpoints = isPractice ? null : new Checkpoints(checkpointPath, clock, take)

    /** What players are shown is in the checkpoint too, or a resumed party would play it again. */
    async function record(result: NewResult, partyId: string): Promise<void> {
      unstored.add(result)
      const stored = store.results.put(result, partyId).then(resultsChanged)
      await Promise.all([stored.finally(() => unstored.delete(result)), checkpoints?.save()])
    }

    if (saved)
      await Promise.all(saved.unstored.map((result) => store.results.put(result, saved.partyId))).then(resultsChanged)
    const host = await startHost({
      ...{ port, bind, pagesDir, clock, catalog, record, saved, changed: checkpoints?.changed },
      stored: { result: (id) => store.results.get(id), picture: store.pictures.get },
      packs: () => store.packs.data,
      recordName: (guestId, name, partyId) =>
        void store.results.renameGuest(guestId, name, partyId).then(resultsChanged),
    })
    const party = new OpenParty(host, { ...options, bind }, isPractice, saved?.address ?? null, checkpoints)
    return party
  }

  async function giveUp(kind: 'partyDamaged' | 'partyOtherVersion'): Promise<undefined> {
    store.problems.report({ kind, file: CHECKPOINT_FILE, detail: '' })
    await removeCheckpoint(checkpointPath)
  }

  /** The party that a crash cut short, if it can be gone on with. */
  async function interrupted(): Promise<Checkpoint | undefined> {
    const found = await readCheckpoint(checkpointPath)
    if (found === 'damaged' || found === 'otherVersion')
      return giveUp(found === 'damaged' ? 'partyDamaged' : 'partyOtherVersion')
    return found === 'none' ? undefined : found
  }

  async function open(purpose: 'new' | 'resume' | 'practise'): Promise<OpenParty> {
    try {
      const saved = purpose === 'resume' ? await interrupted() : undefined
      const resumed = saved && (await startParty(false, saved).catch(cannotResume))
      if (!resumed && purpose !== 'practise') await removeCheckpoint(checkpointPath)
      return resumed ?? (await startParty(purpose === 'practise'))
    } catch (error) {
      opened = null
      throw error
    } finally {
      announce('party.get', 'party.interrupted')
    }
  }

  /** An address that is not there yet is no fault of the checkpoint's, which is kept for another try. */
  function cannotResume(error: unknown): Promise<undefined> {
    if ((error as NodeJS.ErrnoException).syscall === 'listen') throw error
    console.error(error)
    return giveUp('partyDamaged')
  }

  async function stop(): Promise<null> {
    const ending = opened
    opened = null
    await (await ending)?.close()
    announce('party.get', 'party.interrupted')
    return null
  }

  return {
    handlers: {
      'party.get': async () => (await opened)?.party ?? null,
      'party.start': async () => (await (opened ??= open('new'))).party,
      'party.resume': async () => (await (opened ??= open('resume'))).party,
      async 'party.interrupted'() {
        const saved = opened ? undefined : await interrupted()
        const people = saved?.party.rooms.flatMap(({ members }) => members.filter(({ guest }) => !guest.computer))
        return saved && people
          ? { partyId: saved.partyId, names: people.flatMap(({ guest }) => guest.name ?? []) }
          : null
      },
      async 'party.discard'() {
        if (!opened) await removeCheckpoint(checkpointPath)
        announce('party.interrupted')
        return null
      },
      'party.practise': async () => (await (opened ??= open('practise'))).party,
      'party.useAddress': async ({ address }) => (await opened)?.useAddress(address) ?? null,
      'party.nearby': () => (isLoopback(options.bind) ? [] : finder.nearby()),
      'party.stop': stop,
    },
    async seatTv() {
      const open = await opened
      if (!open) return null
      const { language, volume, music, muted, motion } = store.settings.data
      const settings = { language, volume, music, muted, motion }
      const url = ticketLink(`${open.party.localUrl}/`, {
        token: open.host.seatTv(),
        inviteUrl: open.party.url,
        settings,
      })
      return { url, ended: open.ending.signal }
    },
    packsChanged: async () => (await opened)?.host.refresh(),
    async close() {
      finder.stop()
      await stop()
    },
  }
}
