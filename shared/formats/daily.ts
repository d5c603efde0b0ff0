import * as z from 'zod'
import type { Format } from './format'
import { runSchema } from './saves'

export const attemptSchema = z.object({
  /** The board's day, by the player's own calendar. */
  day: z.iso.date(),
  game: z.string(),
  /** Begun on that very day, and so part of a streak. */
  onTheDay: z.boolean(),
  /** Null until it is finished. The score that a board shows is its entry's, in the rankings. */
  score: z.int().nullable(),
  /** Its save, while it is unfinished. One write both spends the try and keeps it, and no other game can replace it. */
  run: runSchema.optional(),
})

/** The first go at one daily board. It is kept from its start, so that giving up earns no second one. */
export type Attempt = z.infer<typeof attemptSchema>

export const DAILY_FORMAT: Format<Attempt[]> = { version: 1, schema: z.array(attemptSchema) }
