import { createHash } from 'node:crypto'
import type { Entry } from '../../shared/formats/rankings'
import type { Run } from '../../shared/formats/run'
import type { Announce, HandlersOf, OwnerOutput } from '../../shared/protocol/owner'
import { ranked } from '../../shared/solo/tables'
import { refuse, type Verified } from '../../shared/solo/verdict'
import type { Clock } from '../clock'
import type { Saves, Store } from '../store/store'
import { checkRun, checkRunFile, explain } from './check'
import { openAttempt } from './daily-calls'

type Finished = OwnerOutput<'runs.finish'>

/** From its content, so that a run that is finished twice, as after a crash, is ranked once. */
function idOf({ game, rulesVersion, mode, seed, actions, ticks, origin }: Run): string {
  const content = JSON.stringify([game, rulesVersion, mode, seed, actions, ticks, ...(origin ? [origin] : [])])
  return createHash('sha256').update(content).digest('hex').slice(0, 32)
}

/** A run's way from a save to the rankings, and out again as a replay. */
export function runCalls(store: Store, clock: Clock, announce: Announce): HandlersOf<'saves' | 'runs'> {
  const underWay = new Map<string, Promise<Finished>>()
  const savesFor = (isKnown: boolean): Saves => (isKnown ? store.knownSaves : store.saves)

  /** The save, the run's file, its row, and only then the save's removal: a crash at any point loses nothing. */
  async function record(id: string, { run, summary: { assisted, won, score } }: Verified): Promise<Finished> {
    const finishedAt = clock.date().toISOString()
    const save = savesFor(run.origin !== undefined)[run.game]
    // By the time a full disk has been cleared, the save may be another game's.
    const replaceSave = async (replacement: Run | null): Promise<void> => {
      if (save.data.run?.seed === run.seed && save.data.run.origin === run.origin)
        await save.update((data) => (data.run = replacement))
    }
    await replaceSave(run)

    const known = store.rankings.data.entries.find((each) => each.id === id)
    const attempt = openAttempt(store, run)
    // Only the host makes a race's entries, and only a day's first attempt is a daily one.
    const origin = run.origin && ({ origin: attempt ? 'daily' : 'challenge' } as const)
    const { game, mode } = run
    const entry: Entry = known ?? { id, game, mode, assisted, ...origin, won, score, name: '', finishedAt }
    const isStored =
      (await store.runs.put(id, run)) && (await store.rankings.update(({ entries }) => known ?? entries.push(entry)))
    if (attempt) await store.daily.update(() => (attempt.score = score))
    const place = ranked(store.rankings.data.entries, entry).indexOf(entry) + 1
    announce('rankings.list', 'rankings.best', 'daily.list')
    if (isStored) await replaceSave(null)
    return { entry: { ...entry, place }, isStored }
  }

  function rank(verified: Verified): Promise<Finished> {
    const id = idOf(verified.run)
    const work = underWay.get(id) ?? store.track(record(id, verified)).finally(() => underWay.delete(id))
    underWay.set(id, work)
    return work
  }

  async function finish(run: Run): Promise<Finished> {
    const verdict = await checkRun(run, clock)
    if (!verdict.ok) throw new Error(explain(verdict))
    if (!verdict.summary.over) throw new Error('The run is not over.')
    return rank(verdict)
  }

  return {
    async 'saves.get'({ game, known = false }) {
      const { run } = savesFor(known)[game].data
      const verdict = run && (await checkRun(run, clock))
      if (!verdict?.ok || !verdict.summary.over) return verdict
      // The app stopped between the game's end and its ranking.
      void rank(verdict)
      return null
    },
    'saves.put': (run) => savesFor(run.origin !== undefined)[run.game].update((save) => (save.run = run)),
    'runs.finish': (run) => store.track(finish(run)),
    async 'runs.get'({ id }) {
      const run = await store.runs.get(id)
      return run ? checkRun(run, clock) : refuse('missing')
    },
    'runs.read': ({ bytes }) => checkRunFile(bytes, clock),
  }
}
