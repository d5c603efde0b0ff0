import type { Place } from '../../formats/results'
import type { Detail } from './detail'

export type Ending = Detail['ending']
export type MatchResult = Detail & { players: Place[] }

/** In Shuffle the role changes daily, and one day as the human is enough for a win to count as the human's. */
export function withRoles({ players, sides, days }: MatchResult): Place[] {
  const humanIds = [sides, ...days].map((each) => each?.humanId)
  return players.map((player) => ({ ...player, role: humanIds.includes(player.id) ? 'human' : 'ghost' }))
}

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
