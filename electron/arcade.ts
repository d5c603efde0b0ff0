import {
  OWNER_CALLS,
  type OwnerCall,
  type OwnerEvent,
  type OwnerHandlers,
  type OwnerLink,
  type OwnerReply,
} from '../shared/protocol/owner'
import type { Clock } from './clock'
import { errorMessage } from './errors'
import type { Flags } from './flags'
import { friendsCalls } from './friends/calls'
import { galleryCalls } from './gallery/calls'
import { hosting } from './hosting'
import { packCalls } from './packs/calls'
import { dailyCalls } from './solo/daily-calls'
import { rankingCalls } from './solo/ranking-calls'
import { runCalls } from './solo/run-calls'
import { openStore } from './store/store'

export interface Arcade extends OwnerLink {
  handlers: OwnerHandlers
  close: () => Promise<void>
}

function newestFirst<Row>(rows: readonly Row[], { offset, limit }: { offset: number; limit: number }): Row[] {
  return rows.slice(-offset - limit, -offset || undefined).reverse()
}

async function dispatch(handlers: OwnerHandlers, name: string, input: unknown): Promise<OwnerReply> {
  if (!Object.hasOwn(OWNER_CALLS, name)) return { ok: false, error: 'Unknown call' }
  const parsed = OWNER_CALLS[name as OwnerCall].input.safeParse(input)
  if (!parsed.success) return { ok: false, error: `Bad input for ${name}` }
  try {
    return { ok: true, value: await handlers[name as OwnerCall](parsed.data as never) }
  } catch (error) {
    return { ok: false, error: errorMessage(error) }
  }
}

/** Everything the owner can do, with no thought of how they reach it: the desktop app and `oraksil serve` both run this. */
export async function openArcade({ data, port, bind }: Flags, pagesDir: string, clock: Clock): Promise<Arcade> {
  const listeners = new Set<(event: OwnerEvent) => void>()
  const announce = (...events: OwnerEvent[]): void =>
    events.forEach((event) => listeners.forEach((listener) => listener(event)))
  const store = await openStore(data, clock, () => announce('problems.list'))

  const parties = hosting({ port, bind, pagesDir, clock, store, announce })

  const handlers: OwnerHandlers = {
    'settings.get': () => store.settings.data,
    'settings.change'(change) {
      const given = Object.entries<unknown>(change).filter(([, value]) => value !== undefined)
      void store.settings.update((settings) => Object.assign(settings, Object.fromEntries(given)))
      return store.settings.data
    },
    ...parties.handlers,
    ...packCalls(store, () => void parties.packsChanged().then(() => announce('packs.list'))),
    'matches.list': (page) => ({ total: store.matches.data.length, matches: newestFirst(store.matches.data, page) }),
    'cups.list'(page) {
      const cups = store.contests.data.filter(({ kind }) => kind === 'cup')
      return { total: cups.length, cups: newestFirst(cups, page) }
    },
    'pictures.get': ({ id }) => store.pictures.get(id),
    ...runCalls(store, clock, announce),
    ...dailyCalls(store, clock, announce),
    ...rankingCalls(store, clock, announce),
    ...friendsCalls(store, announce),
    ...galleryCalls(store, clock, announce),
    'problems.list': () => store.problems.list(),
    'problems.dismiss'(problem) {
      store.problems.clear(problem)
      return null
    },
  }

  return {
    handlers,
    call: (name, input) => dispatch(handlers, name, input),
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    async close() {
      await parties.close()
      await store.close()
    },
  }
}
