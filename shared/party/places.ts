import type { Placing } from '../formats/matches'
import type { Seat } from './match'

/** Equal points share a place. Whoever left comes after all who stayed. */
export function placed(players: readonly (Seat & Pick<Placing, 'points' | 'left'>)[]): Placing[] {
  const standing = ({ points, left }: Pick<Placing, 'points' | 'left'>): number => (left ? -1 : points)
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

export const bestFirst = (players: readonly Placing[]): Placing[] => [...players].sort((a, b) => a.place - b.place)
