import * as z from 'zod'
import { fileIdSchema } from '../formats/format'
import { ownImageSchema } from '../formats/gallery'
import { imageFileSchema, MAX_IMAGE_BYTES } from '../formats/image'
import { dayResult, playerResult } from '../formats/matches'
import { byId, bytes, isStored, nothing } from './owner-parts'

export const POSTER_IDS = ['poster-friends', 'poster-ghosts', 'poster-defense', 'poster-2048'] as const

export const drawingSchema = dayResult.pick({ word: true, titles: true }).extend({
  kind: z.literal('drawing'),
  /** Also what `pictures.get` takes. */
  id: fileIdSchema,
  addedAt: z.iso.datetime(),
  players: z.array(playerResult.pick({ id: true, name: true, colour: true })),
})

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
