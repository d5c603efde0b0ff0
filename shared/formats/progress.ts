import * as z from 'zod'
import type { Format } from './format'
import { runSchema } from './saves'

/** The best win of one stage. It holds the run that proves it, and so outlives its score in the rankings. */
export const clearSchema = z.object({ stars: z.int().min(1).max(3), score: z.int(), run: runSchema })

export type Clear = z.infer<typeof clearSchema>

export const PROGRESS_FORMAT: Format<Clear[]> = { version: 1, schema: z.array(clearSchema) }
