import * as z from 'zod'
import type { Place } from '../../formats/results'
import { PRESET_IDS } from './spec'

const localised = z.object({ ko: z.string(), en: z.string() })

const daySchema = z.object({
  word: localised.extend({ id: z.string() }),
  category: localised,
  humanId: z.string(),
  ballots: z.array(z.object({ by: z.string(), playerId: z.string().nullable() })),
  accusedIds: z.array(z.string()),
  caught: z.boolean(),
  guess: z.string(),
  guessed: z.boolean(),
  titles: z.array(z.string()),
  /** Its picture has been hidden. */
  hidden: z.literal(true).optional(),
  /** By player id. In Classic each player has their side's points. */
  points: z.record(z.string(), z.int()),
})

/** What is stored of a match beside its places. */
export const detailSchema = z.object({
  preset: z.enum(PRESET_IDS),
  ending: z.enum(['played', 'humanLeft', 'tooFew', 'stopped']),
  /** Classic only. */
  sides: z.object({ humanId: z.string(), ghosts: z.int(), human: z.int() }).nullable(),
  days: z.array(daySchema),
})

export type DayResult = z.infer<typeof daySchema>
export type Detail = z.infer<typeof detailSchema>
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
