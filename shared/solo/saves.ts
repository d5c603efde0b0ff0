import type { Run } from '../formats/run'
import { isTimed, type GameId, type SoloRules } from './rules'

/** Which of a game's saves: the player's own, with `known` a challenge's, or with `dailySeed` that daily board's. */
export interface SaveName {
  game: GameId
  known?: boolean
  dailySeed?: string
}

export function saveNameOf(game: GameId, { origin, seed }: Run): SaveName {
  return { game, known: origin !== undefined, dailySeed: origin === 'daily' ? seed : undefined }
}

/** The same for every moment of one go at a game, from its start to its end. */
export const goOf = ({ game, rulesVersion, mode, seed, origin, goId }: Run): string =>
  JSON.stringify([game, rulesVersion, mode, seed, origin, goId])

/** Whether `run` holds all that was played in `earlier`. Where there is no clock, time alone is not play. */
export function continues(rules: SoloRules, run: Run, earlier: Run): boolean {
  const count = earlier.actions.length
  const [partsAt = run.ticks] = run.actions[count] ?? []
  return (
    goOf(run) === goOf(earlier) &&
    (!isTimed(rules) || partsAt >= earlier.ticks) &&
    JSON.stringify(run.actions.slice(0, count)) === JSON.stringify(earlier.actions)
  )
}
