import { MAX_RUN_ACTIONS, MAX_RUN_TICKS, type Run } from '../formats/run'
import { Playback } from './playback'
import { GAME_IDS, modeOf, type GameId, type SoloRules } from './rules'
import { refuse, type Verdict } from './verdict'

const STEPS_BETWEEN_YIELDS = 4

/** Plays a run from its seed to find its score. It yields often, so that its caller can share the thread. */
export function* verify(run: Run, games: Record<GameId, SoloRules>): Generator<void, Verdict> {
  const game = GAME_IDS.find((id) => id === run.game)
  if (!game) return refuse('unknownGame', run.game)
  const rules = games[game]
  if (run.rulesVersion > rules.version) return refuse('newer', String(run.rulesVersion))
  if (modeOf(rules, run.mode) === undefined) return refuse('unknownGame', `${game} ${run.mode}`)
  if (run.ticks > MAX_RUN_TICKS || run.actions.length > MAX_RUN_ACTIONS) return refuse('tooLong')

  const playback = new Playback(rules, run)
  const illegal = (refusal: string): Verdict => refuse('illegal', `#${playback.played + 1}: ${refusal}`)
  while (!playback.hasReached(run.ticks)) {
    const refusal = playback.advance(run.ticks, undefined, STEPS_BETWEEN_YIELDS)
    if (refusal !== null) return illegal(refusal)
    yield
  }
  if (playback.played < run.actions.length) return illegal('afterTheEnd')
  if (playback.tick < run.ticks) return refuse('pastTheEnd')
  return { ok: true, run: { ...run, game }, summary: playback.summary }
}
