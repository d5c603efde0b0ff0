import type { z } from 'zod'

/** A kind of stored file. On disk it is `{ "version": N, "data": … }`. */
export interface Format<Data> {
  version: number
  schema: z.ZodType<Data>
}
