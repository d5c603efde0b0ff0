import type { Place, PlayedRound } from '../formats/results'
import type { Seat } from './contract'

/** Equal points share a place. Whoever left comes after all who stayed. */
export function placed(players: readonly (Seat & Pick<Place, 'points' | 'left'>)[]): Place[] {
  const standing = ({ points, left }: Pick<Place, 'points' | 'left'>): number => (left ? -1 : points)
  return players.map(({ id, name, colour, computer, owner, left, points }) => ({
    id,
    name,
    colour,
    ...(computer && { computer }),
    ...(owner && { owner }),
    left,
    points,
    place: 1 + players.filter((other) => standing(other) > standing({ points, left })).length,
  }))
}

export const bestFirst = <Each extends Place>(players: readonly Each[]): Each[] =>
  [...players].sort((a, b) => a.place - b.place)

/** One, and one for each player beaten. Leaving a round earns nothing. */
export function payFor({ players }: Pick<PlayedRound, 'players'>, id: string): number {
  const player = players.find((each) => each.id === id)
  return !player || player.left ? 0 : 1 + players.filter(({ place }) => place > player.place).length
}

/** Everyone who has played a round, best first. Points stay with a player who has gone. */
export function cupTable(rounds: readonly PlayedRound[]): Place[] {
  const latest = new Map(rounds.flatMap(({ players }) => players.map((player) => [player.id, player])))
  const totalOf = (id: string): number => rounds.reduce((total, round) => total + payFor(round, id), 0)
  return bestFirst(
    placed([...latest.values()].map((player) => ({ ...player, left: false, points: totalOf(player.id) }))),
  )
}
