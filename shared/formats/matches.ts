import * as z from 'zod'
import { PRESET_IDS } from '../games/holymoly/settings'
import { COLOURS } from '../party/colours'
import { fileIdSchema, type Format } from './format'

const localised = z.object({ ko: z.string(), en: z.string() })

export const dayResult = z.object({
  word: localised.extend({ id: z.string() }),
  category: localised,
  humanId: z.string(),
  ballots: z.array(z.object({ by: z.string(), playerId: z.string().nullable() })),
  accusedIds: z.array(z.string()),
  caught: z.boolean(),
  guess: z.string(),
  guessed: z.boolean(),
  titles: z.array(z.string()),
  /** By player id. In Classic each player has their side's points. */
  points: z.record(z.string(), z.int()),
})

export const playerResult = z.object({
  id: z.string(),
  name: z.string(),
  colour: z.enum(COLOURS),
  computer: z.literal(true).optional(),
  owner: z.literal(true).optional(),
  left: z.boolean(),
  points: z.int(),
  place: z.int().positive(),
})

export const ending = z.enum(['played', 'humanLeft', 'tooFew', 'stopped'])

const matchResult = z.object({
  preset: z.enum(PRESET_IDS),
  ending,
  players: z.array(playerResult),
  /** Classic only. */
  sides: z.object({ humanId: z.string(), ghosts: z.int(), human: z.int() }).nullable(),
  days: z.array(dayResult),
})

export const matchRecordSchema = z.object({
  id: fileIdSchema,
  partyId: z.string(),
  game: z.literal('holymoly'),
  finishedAt: z.iso.datetime(),
  result: matchResult,
  /** One for each of the result's days. */
  pictureIds: z.array(fileIdSchema),
})

export type Placing = z.infer<typeof playerResult>
export type DayResult = z.infer<typeof dayResult>
export type Ending = z.infer<typeof ending>
export type MatchResult = z.infer<typeof matchResult>
export type MatchRecord = z.infer<typeof matchRecordSchema>

/** Oldest first. */
export const MATCHES_FORMAT: Format<MatchRecord[]> = { version: 1, schema: z.array(matchRecordSchema) }
