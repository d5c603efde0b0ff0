import * as z from 'zod'

/** Ids name files, so they hold nothing a path could misread. */
export const fileIdSchema = z.string().regex(/^[\w-]{1,64}$/)

/** A kind of stored file. On disk it is `{ "version": N, "data": … }`. */
export interface Format<Data> {
  version: number
  schema: z.ZodType<Data>
  /** The schema fills nothing in, so the data is checked where it lies. Copying years of rows would slow each start. */
  isVerbatim?: true
  /** A list within each row whose own rows stand or fall alone, as a pack's words do. */
  innerRows?: string
}
