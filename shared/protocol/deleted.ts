import * as z from 'zod'
import { fileIdSchema } from '../formats/format'
import { friendSchema } from '../formats/friends'
import { entrySchema } from '../formats/rankings'
import { exhibitSchema } from './gallery'
import { byId, isStored, nothing } from './owner-parts'

/** Enough to know it by. */
const summary = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('friend'), friend: friendSchema }),
  z.object({ kind: z.literal('picture'), exhibit: exhibitSchema }),
  z.object({ kind: z.literal('pack'), name: z.string(), count: z.int() }),
  z.object({ kind: z.literal('score'), entry: entrySchema }),
  z.object({ kind: z.literal('wins'), name: z.string(), game: z.string().optional() }),
])

const listing = z.object({ id: fileIdSchema, daysLeft: z.int().positive(), summary })

/** `merged`: it had been added again, and the two are now one. `renamed`: its name had been taken. */
const restoration = z.enum(['restored', 'merged', 'renamed', 'full', 'notStored'])

export type DeletedSummary = z.infer<typeof summary>
export type DeletedListing = z.infer<typeof listing>
export type Restoration = z.infer<typeof restoration>

export const DELETED_CALLS = {
  /** Newest first. */
  'deleted.list': { input: nothing, output: z.array(listing) },
  'deleted.restore': { input: byId, output: restoration },
  /** For good, with its files. */
  'deleted.erase': { input: z.object({ ids: z.array(fileIdSchema) }), output: isStored },
}
