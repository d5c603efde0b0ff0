import { inviteLink, parseInvite } from '../../shared/protocol/invite'
import type { Announce, OwnerHandlers } from '../../shared/protocol/owner'
import { backupCalls } from '../backup/calls'
import { Bin } from '../deleted/bin'
import { bookChanges, friendsCollection } from '../friends/book'
import { friendsCalls } from '../friends/calls'
import { galleryCalls } from '../gallery/calls'
import { galleryCollections } from '../gallery/exhibits'
import { sketchCalls } from '../gallery/sketches'
import { hosting } from '../host/hosting'
import { Packs } from '../packs/calls'
import { resultCalls } from '../results/calls'
import { partyCalls } from '../results/parties'
import { dailyCalls } from '../solo/daily-calls'
import { rankingCalls } from '../solo/ranking-calls'
import { rankingCollections } from '../solo/ranking-collections'
import { runCalls } from '../solo/run-calls'
import { openStore } from '../store/store'
import type { Clock } from '../system/clock'
import { diagnostics } from './diagnostics'
import type { Flags } from './flags'

/** What the desktop app and `oraksil serve` each do in their own way. */
export interface Shell {
  showFolder: (path: string) => Promise<unknown>
  openUrl: (url: string) => Promise<unknown>
  openTv?: (url: string, ended: AbortSignal) => void
  /** A browser has its own clipboard and full screen. */
  copy?: (text: string) => unknown
  fullScreen?: { get: () => boolean; set: (isOn: boolean) => void }
}

interface Options {
  flags: Flags
  pagesDir: string
  clock: Clock
  shell?: Shell
}

export interface Calls {
  handlers: OwnerHandlers
  close: () => Promise<void>
}

/** Opens the store, and answers every one of the owner's calls from it. */
export async function openCalls(options: Options, announce: Announce, reopen: () => Promise<void>): Promise<Calls> {
  const { flags, pagesDir, clock, shell } = options
  const store = await openStore(flags.data, clock, () => announce('problems.list'))
  const parties = hosting({ ...flags, pagesDir, clock, store, announce })
  const isHosting = async (): Promise<boolean> => (await parties.handlers['party.get'](null)) !== null
  const packs = new Packs(store.packs, () => void parties.packsChanged().then(() => announce('packs.list')))
  const changeBook = bookChanges(store, announce)
  const collections = {
    friend: friendsCollection(store, changeBook),
    pack: packs,
    ...galleryCollections(store, announce),
    ...rankingCollections(store, announce),
  }
  const bin = new Bin(store, collections, clock, announce)
  void bin.sweep()

  const handlers: OwnerHandlers = {
    'settings.get': () => store.settings.data,
    'settings.change'(change) {
      const given = Object.entries<unknown>(change).filter(([, value]) => value !== undefined)
      void store.settings.update((settings) => Object.assign(settings, Object.fromEntries(given)))
      announce('settings.get')
      return store.settings.data
    },
    ...parties.handlers,
    ...packs.handlers(bin),
    ...bin.handlers,
    async 'party.openPage'({ address }) {
      const invite = parseInvite(address)
      if (invite) await shell?.openUrl(inviteLink(invite.url, invite.code))
      return null
    },
    async 'party.openTv'() {
      const tv = await parties.seatTv()
      if (!tv || !shell?.openTv) return tv?.url ?? null
      shell.openTv(tv.url, tv.ended)
      return null
    },
    ...resultCalls(store, bin, clock),
    ...partyCalls(store, announce),
    ...runCalls(store, clock, announce),
    ...dailyCalls(store, clock, announce),
    ...rankingCalls(store, bin, announce),
    ...friendsCalls(store, bin, changeBook),
    ...galleryCalls(store, bin, clock, announce),
    ...sketchCalls(store, clock, announce),
    ...backupCalls({ path: flags.data, store, clock, isHosting, reopen }),
    async 'folder.show'() {
      await shell?.showFolder(flags.data)
      return null
    },
    async 'diagnostics.copy'() {
      const text = diagnostics(flags, await parties.handlers['party.get'](null), store.problems.list())
      await shell?.copy?.(text)
      return { text, isCopied: shell?.copy !== undefined }
    },
    'fullScreen.get': () => shell?.fullScreen?.get() ?? null,
    'fullScreen.set'({ isOn }) {
      shell?.fullScreen?.set(isOn)
      return null
    },
    'problems.list': () => store.problems.list(),
    'problems.dismiss'(problem) {
      store.problems.clear(problem)
      return null
    },
  }

  return {
    handlers,
    async close() {
      await parties.close()
      await store.close()
    },
  }
}
