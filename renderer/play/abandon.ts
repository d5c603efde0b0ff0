import type { Run } from '../../shared/formats/run'
import { Playback } from '../../shared/solo/playback'
import type { SoloRules } from '../../shared/solo/rules'
import { callOwner } from '../platform/owner'

/** Call when a new game takes an unfinished one's place. A day's one attempt, or a won game, is ranked as it stands. */
export function abandon(rules: SoloRules, run: Run): void {
  if (rules.retire === undefined && run.origin !== 'daily') return
  const playback = new Playback(rules, { ...run, actions: [...run.actions] })
  playback.advance(run.ticks)
  if (rules.retire !== undefined) playback.act(rules.retire)
  if (run.origin === 'daily') playback.cutOff()
  if (playback.summary.over) callOwner('runs.finish', playback.run).catch(console.error)
}
