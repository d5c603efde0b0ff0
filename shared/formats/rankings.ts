import * as z from 'zod'
import { fileIdSchema, type Format } from './format'
import { ORIGINS } from './run'

export const entrySchema = z.object({
  /** Also the name of its run's file. */
  id: fileIdSchema,
  game: z.string(),
  mode: z.string(),
  assisted: z.boolean(),
  origin: z.enum(ORIGINS).optional(),
  /** A daily board's day. Version 1.0 stored none. */
  day: z.iso.date().optional(),
  /** A race's length. */
  seconds: z.int().optional(),
  won: z.boolean(),
  score: z.int(),
  /** Empty until the player gives one. */
  name: z.string(),
  finishedAt: z.iso.datetime(),
})

export const clearedWinsSchema = z.object({
  name: z.string(),
  at: z.iso.datetime(),
  /** Version 1.0 stored none, and its marks are older than any other game's wins. */
  game: z.string().optional(),
})

const rankingsSchema = z.object({
  /** Oldest first, which is the order that a tie is listed in. */
  entries: z.array(entrySchema),
  /** A party game's wins are counted from its results. A name taken off that table counts only its later ones. */
  clearedWins: z.array(clearedWinsSchema),
})

export type Entry = Readonly<z.infer<typeof entrySchema>>
export type Rankings = z.infer<typeof rankingsSchema>

export const RANKINGS_FORMAT: Format<Rankings> = { version: 1, schema: rankingsSchema, isVerbatim: true }
