import type { PlayedRound } from '../formats/contests'
import type { Placing } from '../formats/matches'
import { bestFirst, placed } from '../party/places'

/** One, and one for each player beaten. Leaving a round earns nothing. */
export function payFor({ players }: PlayedRound, id: string): number {
  const player = players.find((each) => each.id === id)
  return !player || player.left ? 0 : 1 + players.filter(({ place }) => place > player.place).length
}

/** Everyone who has played a round, best first. Points stay with a player who has gone. */
export function cupTable(rounds: readonly PlayedRound[]): Placing[] {
  const latest = new Map(rounds.flatMap(({ players }) => players.map((player) => [player.id, player])))
  const totalOf = (id: string): number => rounds.reduce((total, round) => total + payFor(round, id), 0)
  return bestFirst(
    placed([...latest.values()].map((player) => ({ ...player, left: false, points: totalOf(player.id) }))),
  )
}
