import * as z from 'zod'
import { fileIdSchema, type Format } from './format'

export const MAX_IMAGE_BYTES = 30_000_000

/** A file in the data folder's `images`, kept byte for byte as it came. */
export const imageFileSchema = z.string().regex(/^[\w-]{1,64}\.[a-z]{3,4}$/)

export const MAX_OWN_IMAGES = 20_000

export const ownImageSchema = z.object({
  /** From its content, so that an image added twice is there once. */
  id: fileIdSchema,
  name: z.string(),
  addedAt: z.iso.datetime(),
  file: imageFileSchema,
  thumbnail: imageFileSchema,
})

/** Posters come with the app and drawings with the matches, so only their deletion is recorded here. */
const gallerySchema = z.object({
  /** Oldest first. */
  images: z.array(ownImageSchema),
  /** Where version 1.0 kept the ids of pictures that it had deleted. They move to Recently deleted at the start. */
  bin: z.array(fileIdSchema),
  /** Posters and drawings that have been deleted, whether or not they can still be restored. */
  erased: z.array(fileIdSchema),
})

export type OwnImage = z.infer<typeof ownImageSchema>
export type Gallery = z.infer<typeof gallerySchema>

export const GALLERY_FORMAT: Format<Gallery> = { version: 1, schema: gallerySchema }
