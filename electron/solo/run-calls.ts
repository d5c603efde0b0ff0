import { randomUUID } from 'node:crypto'
import type { Run } from '../../shared/formats/run'
import type { Announce, HandlersOf, OwnerOutput } from '../../shared/protocol/owner'
import { SOLO_RULES } from '../../shared/catalog/solo'
import { Playback } from '../../shared/solo/playback'
import { continues } from '../../shared/solo/saves'
import { refuse, type Verdict, type Verified } from '../../shared/solo/verdict'
import type { Clock } from '../system/clock'
import type { Store } from '../store/store'
import { checkRun, checkRunFile, explain } from './check'
import { progressIn } from './progress'
import { ranker } from './record'
import { Saves, type GameRun, type Slot } from './saves'

/** A run's way from a save to the rankings, and out again as a replay. */
export function runCalls(store: Store, clock: Clock, announce: Announce): HandlersOf<'saves' | 'runs' | 'progress'> {
  const saves = new Saves(store)
  const rank = ranker(store, saves, clock, announce)

  async function unfinishedIn(slot: Slot): Promise<Verdict | null> {
    const run = slot.read()
    const verdict = run && (await checkRun(run, clock))
    if (!verdict?.ok || !verdict.summary.over) return verdict
    // The app stopped between the game's end and its ranking.
    void rank(verdict)
    return null
  }

  async function checkOver(run: Run): Promise<Verified> {
    const verdict = await checkRun(run, clock)
    if (!verdict.ok) throw new Error(explain(verdict))
    if (!verdict.summary.over) throw new Error('The run is not over.')
    return verdict
  }

  /** Play does not wait for the disk, which has a banner of its own when it is full. */
  function begin(run: GameRun): Run {
    const begun = { ...run, goId: randomUUID() }
    const slot = saves.slotOf(run)
    const replaced = slot.read()
    if (replaced) saves.end(replaced)
    void slot.write(begun)
    announce('saves.get', 'daily.list')
    return begun
  }

  async function start(run: GameRun, inPlaceOf: Run[]): Promise<OwnerOutput<'saves.start'>> {
    if (run.origin === 'daily') throw new Error('A daily board has a call of its own.')
    const givenUp = await Promise.all(inPlaceOf.map((old) => checkRun(old, clock)))
    const slot = saves.slotOf(run)
    const saved = slot.read()
    if (saved && !inPlaceOf.some((old) => continues(SOLO_RULES[run.game], old, saved))) {
      const inTheWay = await unfinishedIn(slot)
      if (inTheWay?.ok) return { inTheWay }
    }
    for (const old of givenUp) if (old.ok && old.summary.over) void rank(old)
    return { run: begin(run) }
  }

  /** The entry stays until the game ends again, so its score is kept if the game never does. */
  async function takeBack(run: Run): Promise<Run | null> {
    const verified = await checkOver(run)
    const { game } = verified.run
    const playback = new Playback(SOLO_RULES[game], run)
    if (playback.rules.takeBack) playback.advance(run.ticks)
    const reopened = playback.takenBack()
    if (!reopened) throw new Error('That ending cannot be taken back.')
    const ranked = await rank(verified)
    const isOvertaken = saves.slotOf(verified.run).read() !== null && !saves.holds(verified.run)
    return ranked && !isOvertaken ? begin({ ...reopened, game, replaces: ranked.entry.id }) : null
  }

  return {
    'progress.get': ({ game }) => progressIn(store, game),
    'saves.get': (name) => unfinishedIn(saves.slot(name)),
    'saves.start': ({ run, inPlaceOf }) => start(run, inPlaceOf),
    'saves.put'(run) {
      const slot = saves.slotOf(run)
      return saves.isStale(run) || (slot.read() && !saves.holds(run)) ? 'stale' : slot.write(run)
    },
    'runs.finish': (run) => store.track(checkOver(run).then(rank)),
    'runs.takeBack': (run) => store.track(takeBack(run)),
    async 'runs.get'({ id }) {
      const run = await store.runs.get(id)
      return run ? checkRun(run, clock) : refuse('missing')
    },
    'runs.read': ({ bytes }) => checkRunFile(bytes, clock),
  }
}
