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

/** Its marks are a file in `pictures`. */
export const sketchSchema = z.object({ id: fileIdSchema, addedAt: z.iso.datetime() })

/** Posters come with the app and drawings with the matches, so only their deletion is recorded here. */
const gallerySchema = z.object({
  /** Oldest first. */
  images: z.array(ownImageSchema),
  /** Oldest first. Version 1 had none. */
  sketches: z.array(sketchSchema).default([]),
  /** Where version 1.0 kept the ids of pictures that it had deleted. They move to Recently deleted at the start. */
  bin: z.array(fileIdSchema),
  /** Posters, drawings and sketches that have been deleted, whether or not they can still be restored. */
  erased: z.array(fileIdSchema),
})

export type OwnImage = z.infer<typeof ownImageSchema>
export type Gallery = z.infer<typeof gallerySchema>

export const GALLERY_FORMAT: Format<Gallery> = { version: 2, schema: gallerySchema }
