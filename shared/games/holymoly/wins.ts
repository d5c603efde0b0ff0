import * as z from 'zod'
import type { MatchRecord, MatchResult } from '../../formats/matches'
import type { Rankings } from '../../formats/rankings'
import { personOf } from '../../text'
import { winnersOf } from './outcome'

export const winsSchema = z.object({ name: z.string(), games: z.int(), asGhost: z.int(), asHuman: z.int() })
export type Wins = z.infer<typeof winsSchema>

/** In Shuffle the role changes daily, and one day as the human is enough. */
function wasHuman({ sides, days }: MatchResult, playerId: string): boolean {
  return sides?.humanId === playerId || days.some((day) => day.humanId === playerId)
}

/** Everyone who has played. Winners are in order of their last win. */
export function tallyPlayers(matches: readonly MatchRecord[], cleared: Rankings['clearedWins']): Wins[] {
  const clearedAt = new Map(cleared.map(({ name, at }) => [personOf(name), at]))
  const people = new Map<string, Wins>()
  for (const { result, finishedAt } of matches) {
    const winners = winnersOf(result)
    for (const player of result.players) {
      const person = personOf(player.name)
      if (player.computer || finishedAt <= (clearedAt.get(person) ?? '')) continue
      const wins = { asGhost: 0, asHuman: 0, games: 0, ...people.get(person), name: player.name }
      wins.games++
      if (winners.includes(player)) {
        wins[wasHuman(result, player.id) ? 'asHuman' : 'asGhost']++
        people.delete(person)
      }
      people.set(person, wins)
    }
  }
  return [...people.values()]
}

/** Everyone who has won, most wins first. A tie goes to whoever got there earlier. */
export function countWins(matches: readonly MatchRecord[], cleared: Rankings['clearedWins']): Wins[] {
  const total = (wins: Wins): number => wins.asGhost + wins.asHuman
  return tallyPlayers(matches, cleared)
    .filter((wins) => total(wins) > 0)
    .sort((a, b) => total(b) - total(a))
}
