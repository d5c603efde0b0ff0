import * as z from 'zod'
import { fileIdSchema, type Format } from './format'
import { isTimedAction, ORIGINS, type Run } from './run'

/** Only the outline, in one plain pass. What the names and actions mean is checked by playing them. */
export const runSchema = z.object({
  game: z.string().max(64),
  rulesVersion: z.int().positive(),
  mode: z.string().max(64),
  seed: z.string().max(64),
  actions: z.custom<Run['actions']>((value) => Array.isArray(value) && value.every(isTimedAction)),
  ticks: z.int().nonnegative(),
  limitTicks: z.int().positive().optional(),
  origin: z.enum(ORIGINS).optional(),
  goId: z.string().max(64).optional(),
  replaces: fileIdSchema.optional(),
}) satisfies z.ZodType<Run>

export const RUN_FORMAT: Format<Run> = { version: 1, schema: runSchema }

/** A game's one unfinished run. */
export const SAVE_FORMAT: Format<{ run: Run | null }> = { version: 1, schema: z.object({ run: runSchema.nullable() }) }
