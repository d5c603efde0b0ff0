import * as z from 'zod'
import { imageFileSchema, MAX_IMAGE_BYTES, ownImageSchema } from '../formats/gallery'
import { captionSchema } from '../formats/results'
import { byId, bytes, isStored, nothing } from './owner-parts'

export const POSTER_IDS = ['poster-friends', 'poster-ghosts', 'poster-defense', 'poster-2048'] as const

/** Its id is what `pictures.get` takes. */
export const drawingSchema = captionSchema.extend({ kind: z.literal('drawing'), addedAt: z.iso.datetime() })

export const exhibitSchema = z.discriminatedUnion('kind', [
  drawingSchema,
  ownImageSchema.extend({ kind: z.literal('image') }),
  z.object({ kind: z.literal('poster'), id: z.enum(POSTER_IDS) }),
])

export type Drawing = z.infer<typeof drawingSchema>
/** Anything that hangs in the gallery. */
export type Exhibit = z.infer<typeof exhibitSchema>

export const imageBytes = bytes.refine(({ length }) => length <= MAX_IMAGE_BYTES)

export const GALLERY_CALLS = {
  /** Newest first, then the posters. */
  'gallery.list': { input: nothing, output: z.array(exhibitSchema) },
  /** The caller makes the thumbnail, as only a browser can decode every kind of image. */
  'gallery.add': {
    input: z.object({ name: z.string().max(1024), image: imageBytes, thumbnail: imageBytes }),
    output: z.enum(['added', 'known', 'notAnImage', 'full', 'notStored']),
  },
  'gallery.delete': { input: byId, output: isStored },
  /** A friend's photo, or an image of the gallery or its thumbnail. */
  'images.get': { input: z.object({ file: imageFileSchema }), output: bytes.nullable() },
}
