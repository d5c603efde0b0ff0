import type { MatchResult } from '../../formats/matches'

/** A game that broke up before its first day was scored has no winner, and is not stored. */
export function isDecided(result: MatchResult): boolean {
  return result.days.length > 0 || result.ending === 'humanLeft'
}

export function winnersOf(result: MatchResult): MatchResult['players'] {
  return isDecided(result) ? result.players.filter((player) => player.place === 1 && !player.left) : []
}

export type Side = 'ghosts' | 'human' | 'tie'

export function leadingSide(points: { ghosts: number; human: number }): Side {
  if (points.ghosts === points.human) return 'tie'
  return points.ghosts > points.human ? 'ghosts' : 'human'
}
