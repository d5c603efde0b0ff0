import type { Run } from '../../shared/formats/run'
import { Playback } from '../../shared/solo/playback'
import type { SoloRules } from '../../shared/solo/rules'
import { callOwner } from '../platform/owner'

/** Call when a new game takes an unfinished one's place. One that was already won is ranked as it stands. */
export function abandon(rules: SoloRules, run: Run): void {
  if (rules.retire === undefined) return
  const playback = new Playback(rules, { ...run, actions: [...run.actions] })
  playback.advance(run.ticks)
  if (playback.act(rules.retire) === null) callOwner('runs.finish', playback.run).catch(console.error)
}
