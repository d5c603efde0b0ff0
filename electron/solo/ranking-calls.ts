import type { Announce, HandlersOf } from '../../shared/protocol/owner'
import { entriesOfKind, placedPage, ranked } from '../../shared/solo/tables'
import type { Bin } from '../deleted/bin'
import { rowsAt } from '../results/names'
import { changeRow } from '../store/slices'
import type { Store } from '../store/store'
import { fillInDays } from './days'
import { changeRankings } from './ranking-collections'

/** Reading and tidying the tables. Entries come only from `runs.finish`. */
export function rankingCalls(store: Store, bin: Bin, announce: Announce): HandlersOf<'rankings'> {
  const { rankings } = store
  return {
    async 'rankings.list'(asked) {
      await fillInDays(store)
      // A race's entry is named after its match.
      const matchIds = asked.party === undefined ? null : new Set(rowsAt(store, asked.party).map(({ id }) => id))
      const all = entriesOfKind(rankings.data.entries, asked).filter(
        ({ id }) => matchIds?.has(id.replace(/-\d+$/, '')) ?? true,
      )
      const days = [...new Set(all.flatMap(({ day }) => day ?? []))].sort().reverse()
      const lengths = [...new Set(all.flatMap(({ seconds }) => seconds ?? []))].sort((a, b) => a - b)
      const day = days.find((each) => each === asked.day) ?? days[0]
      const seconds = lengths.find((each) => each === asked.seconds) ?? all.at(-1)?.seconds
      const table = ranked(all, { ...asked, day, seconds })
      const entries = placedPage(table, ({ score }) => score, asked)
      return { total: table.length, entries, day, seconds, days, lengths }
    },
    'rankings.best'(asked) {
      const best = new Map<string, number>()
      for (const { game, mode, assisted, origin, score } of rankings.data.entries) {
        if (game === asked.game && !assisted && !origin) best.set(mode, Math.max(score, best.get(mode) ?? 0))
      }
      return Object.fromEntries(best)
    },
    async 'rankings.latest'({ game }) {
      await fillInDays(store)
      return rankings.data.entries.findLast((entry) => !game || entry.game === game) ?? null
    },
    'rankings.name'({ id, name }) {
      const entry = rankings.data.entries.find((each) => each.id === id)
      if (!entry) throw new Error('There is no such entry.')
      return changeRankings(store, announce, ({ entries }) => changeRow(entries, entry, { ...entry, name }))
    },
    'rankings.delete'({ id }) {
      const entry = rankings.data.entries.find((each) => each.id === id)
      return !entry || bin.add('score', entry)
    },
  }
}
