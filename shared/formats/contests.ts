import * as z from 'zod'
import { fileIdSchema, type Format } from './format'
import { ending, playerResult } from './matches'

/** Its players' points are that game's own. */
const playedRound = z.object({
  game: z.string(),
  mode: z.string().nullable(),
  players: z.array(playerResult),
  /** Why it was not played to its end. */
  cutShort: ending.exclude(['played']).optional(),
})

export const contestSchema = z.object({
  id: fileIdSchema,
  partyId: z.string(),
  finishedAt: z.iso.datetime(),
  kind: z.enum(['race', 'cup']),
  /** A race has one. */
  rounds: z.array(playedRound),
  /** The final table, best first. */
  players: z.array(playerResult),
})

export type PlayedRound = z.infer<typeof playedRound>
export type Contest = z.infer<typeof contestSchema>

/** A party's races and Cups, oldest first. */
export const CONTESTS_FORMAT: Format<Contest[]> = { version: 1, schema: z.array(contestSchema) }
