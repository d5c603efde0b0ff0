import * as z from 'zod'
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
