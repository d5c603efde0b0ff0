import { z } from 'zod'
import type { MatchRecord, MatchResult } from '../../formats/matches'
import type { Rankings } from '../../formats/rankings'
import { winnersOf } from './outcome'

export const winsSchema = z.object({ name: z.string(), games: z.int(), asGhost: z.int(), asHuman: z.int() })
export type Wins = z.infer<typeof winsSchema>

/** Guests have no accounts, so a name is a person, however it was capitalised that evening. */
const personOf = (name: string): string => name.toLowerCase()

/** In Shuffle the role changes daily, and one day as the human is enough. */
function wasHuman({ sides, days }: MatchResult, playerId: string): boolean {
  return sides?.humanId === playerId || days.some((day) => day.humanId === playerId)
}

/** Everyone who has won, most wins first. A tie goes to whoever got there earlier. */
export function countWins(matches: readonly MatchRecord[], cleared: Rankings['clearedWins']): Wins[] {
  const clearedAt = new Map(cleared.map(({ name, at }) => [personOf(name), at]))
  const people = new Map<string, Wins>()
  for (const { result, finishedAt } of matches) {
    const winners = winnersOf(result)
    for (const player of result.players) {
      const person = personOf(player.name)
      if (finishedAt <= (clearedAt.get(person) ?? '')) continue
      const wins = { asGhost: 0, asHuman: 0, games: 0, ...people.get(person), name: player.name }
      wins.games++
      if (winners.includes(player)) {
        wins[wasHuman(result, player.id) ? 'asHuman' : 'asGhost']++
        // Keeps the map in order of last win.
        people.delete(person)
      }
      people.set(person, wins)
    }
  }
  const total = (wins: Wins): number => wins.asGhost + wins.asHuman
  return [...people.values()].filter((wins) => total(wins) > 0).sort((a, b) => total(b) - total(a))
}
