import { createHash } from 'node:crypto'
import type { Entry } from '../../shared/formats/rankings'
import type { Run } from '../../shared/formats/run'
import type { Announce, Ranked } from '../../shared/protocol/owner'
import { ranked } from '../../shared/solo/tables'
import type { Verified } from '../../shared/solo/verdict'
import type { Clock } from '../system/clock'
import type { Store } from '../store/store'
import { keepClear } from './progress'
import type { Saves } from './saves'

/** From its content, so that a run that is finished twice, as after a crash, is ranked once. */
function idOf({ game, rulesVersion, mode, seed, actions, ticks, origin }: Run): string {
  const content = JSON.stringify([game, rulesVersion, mode, seed, actions, ticks, ...(origin ? [origin] : [])])
  return createHash('sha256').update(content).digest('hex').slice(0, 32)
}

/** Moves a run that is over from its save to the rankings. Null for one that another screen has overtaken. */
export type Rank = (verified: Verified) => Promise<Ranked | null>

export function ranker(store: Store, saves: Saves, clock: Clock, announce: Announce): Rank {
  const underWay = new Map<string, Promise<Ranked>>()
  const entryOf = (id?: string): Entry | undefined => store.rankings.data.entries.find((each) => each.id === id)

  function standingOf(entry: Entry, isStored: boolean): Ranked {
    const table = ranked(store.rankings.data.entries, entry)
    const rivals = table.filter(({ id, score }) => id !== entry.id && score >= entry.score)
    const place = 1 + rivals.filter(({ score }) => score > entry.score).length
    return { entry: { ...entry, place }, row: Math.max(0, table.indexOf(entry)), isBest: rivals.length === 0, isStored }
  }

  /** The save, the run's file, its row, and only then the save's removal: a crash at any point loses nothing. */
  async function record(id: string, verified: Verified): Promise<Ranked> {
    const { run, summary } = verified
    const { assisted, won, score } = summary
    const finishedAt = clock.date().toISOString()
    const slot = saves.slotOf(run)
    const { attempt } = slot
    saves.end(run)
    if (saves.holds(run)) await slot.write(run)

    const known = entryOf(id)
    const replacedId = run.replaces === id ? undefined : run.replaces
    // Only the host makes a race's entries, and only a day's first try is a daily one.
    const origin = run.origin && ({ origin: attempt ? 'daily' : 'challenge', day: attempt?.day } as const)
    const { game, mode } = run
    const name = entryOf(replacedId)?.name ?? ''
    const entry: Entry = known ?? { id, game, mode, assisted, ...origin, won, score, name, finishedAt }
    const isStored =
      (await keepClear(store, verified)) &&
      (await store.runs.put(id, { ...run, goId: undefined, replaces: undefined })) &&
      (await store.rankings.update((data) => {
        data.entries = data.entries.filter((each) => each.id !== replacedId)
        if (!known) data.entries.push(entry)
      }))
    if (isStored && replacedId !== undefined) await store.runs.remove(replacedId)
    // By the time a full disk has been cleared, the save may be another game's.
    if (isStored && saves.holds(run)) {
      await (attempt ? store.daily.update(() => Object.assign(attempt, { score, run: undefined })) : slot.write(null))
    }
    announce('rankings.list', 'rankings.best', 'daily.list', 'progress.get', 'saves.get')
    return standingOf(entry, isStored)
  }

  return async (verified) => {
    const id = idOf(verified.run)
    const begun = underWay.get(id)
    if (begun) return begun
    if (saves.isStale(verified.run)) {
      const known = entryOf(id)
      return known ? standingOf(known, true) : null
    }
    const work = store.track(record(id, verified)).finally(() => underWay.delete(id))
    underWay.set(id, work)
    return work
  }
}
