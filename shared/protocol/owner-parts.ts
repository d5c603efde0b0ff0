import * as z from 'zod'
import { fileIdSchema } from '../formats/format'

export const nothing = z.null()
export const byId = z.object({ id: fileIdSchema })
export const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array)
/** True once the change is on disk; false if it will last only until the app closes. */
export const isStored = z.boolean()
export const page = z.object({ offset: z.int().nonnegative(), limit: z.int().min(1).max(100) })
/** Only what was played at parties of this name. An empty one stands for those that have none. */
export const atParty = z.string().max(1024).optional()
