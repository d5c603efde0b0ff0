import * as z from 'zod'

export const MAX_IMAGE_BYTES = 30_000_000

/** A file in the data folder's `images`, kept byte for byte as it came. */
export const imageFileSchema = z.string().regex(/^[\w-]{1,64}\.[a-z]{3,4}$/)
