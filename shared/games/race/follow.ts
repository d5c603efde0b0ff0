import type { Run } from '../../formats/run'
import type { Refusal } from '../../protocol/refusal'
import { Playback } from '../../solo/playback'
import type { SoloRules } from '../../solo/rules'
import { MAX_BATCH_TICKS, type RaceBatch } from './batch'

/** Far more than hands can do, and a bound on what a run costs to keep and to show. */
const mostActions = (tick: number): number => 100 + 2 * tick

/** Why a batch was not followed to its end. `why` is the game's own word for an action that it refused. */
export interface Fault {
  refusal: Refusal
  why?: string
}

function check({ run, tick }: Playback, { index, actions, throughTick }: RaceBatch, clockTick: number): Refusal | null {
  if (index > run.actions.length) return 'raceGap'
  if (throughTick > clockTick) return 'aheadOfClock'
  if (throughTick > tick + MAX_BATCH_TICKS) return 'tooLong'
  return index + actions.length > mostActions(throughTick) ? 'tooFast' : null
}

/**
 * Advances the host's copy of a run by a batch, skipping what it has had before. The actions ahead of an illegal one
 * stand: taking them back would mean playing the whole run again, at everyone's expense.
 */
export function follow(playback: Playback, batch: RaceBatch, clockTick: number): Fault | null {
  const refusal = check(playback, batch, clockTick)
  if (refusal) return { refusal }
  const { rules, run } = playback
  for (const [tick, sent] of batch.actions.slice(run.actions.length - batch.index)) {
    const { success, data: action } = rules.actionSchema.safeParse(sent)
    if (!success) return { refusal: 'illegalAction', why: 'unknownAction' }
    if (rules.isAssist?.(action)) return { refusal: 'illegalAction', why: 'noAssists' }
    if (tick < playback.tick || tick > batch.throughTick) return { refusal: 'illegalAction', why: 'outOfOrder' }
    playback.extend(tick - playback.tick)
    const why = playback.act(action)
    if (why !== null) return { refusal: 'illegalAction', why }
  }
  playback.extend(Math.max(0, batch.throughTick - playback.tick))
  return null
}

export function replayed(rules: SoloRules, run: Run): Playback {
  const playback = new Playback(rules, run)
  playback.advance(run.ticks)
  return playback
}
