import * as z from 'zod'
import { fileIdSchema, type Format } from './format'
import { friendSchema } from './friends'
import { ownImageSchema } from './gallery'
import { packSchema } from './packs'
import { clearedWinsSchema, entrySchema } from './rankings'

export const KEPT_DAYS = 30

const row = z.object({ id: fileIdSchema, deletedAt: z.iso.datetime() })

const deletedSchema = z.discriminatedUnion('kind', [
  row.extend({ kind: z.literal('friend'), item: friendSchema }),
  row.extend({ kind: z.literal('image'), item: ownImageSchema }),
  /** A drawing or a poster, which is not moved but taken off the gallery's wall. */
  row.extend({ kind: z.literal('exhibit'), item: z.object({ id: fileIdSchema }) }),
  row.extend({ kind: z.literal('pack'), item: packSchema }),
  row.extend({ kind: z.literal('score'), item: entrySchema }),
  row.extend({ kind: z.literal('wins'), item: clearedWinsSchema }),
])

/** Something in Recently deleted. The files that it names stay until it is erased. */
export type Deleted = z.infer<typeof deletedSchema>
export type DeletedKind = Deleted['kind']
export type DeletedItems = { [Each in Deleted as Each['kind']]: Each['item'] }

/** Oldest first. */
export const DELETED_FORMAT: Format<Deleted[]> = { version: 1, schema: z.array(deletedSchema) }
