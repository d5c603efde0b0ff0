import * as z from 'zod'
import { imageFileSchema, MAX_IMAGE_BYTES, ownImageSchema, sketchSchema } from '../formats/gallery'
import { listedSchema, PICTURE_FORMAT } from '../formats/results'
import { atParty, byId, bytes, isStored, nothing } from './owner-parts'
import { isWithin, spentIn, SKETCHBOOK_KIT } from '../drawing/ink'

export const POSTER_IDS = ['poster-friends', 'poster-ghosts', 'poster-defense', 'poster-2048'] as const

/** Its id is what `pictures.get` takes or, if it has `parts`, `strips.get`. */
const drawingSchema = listedSchema.extend({ kind: z.literal('drawing'), addedAt: z.iso.datetime() })

export const exhibitSchema = z.discriminatedUnion('kind', [
  drawingSchema,
  sketchSchema.extend({ kind: z.literal('sketch') }),
  ownImageSchema.extend({ kind: z.literal('image') }),
  z.object({ kind: z.literal('poster'), id: z.enum(POSTER_IDS) }),
])

export type Drawing = z.infer<typeof drawingSchema>
/** Anything that hangs in the gallery. */
export type Exhibit = z.infer<typeof exhibitSchema>

export const exhibitPageSchema = z.object({ total: z.int(), exhibits: z.array(exhibitSchema) })

const querySchema = z.object({
  party: atParty,
  kind: z.enum(['drawing', 'sketch', 'image', 'poster']).optional(),
  /** Words of a picture's caption, its artists' names or its game's. */
  search: z.string().max(1024).optional(),
  /** What the searcher's language calls each game, each poster and a `sketch`. */
  names: z.record(z.string(), z.string()).optional(),
  /** A wall asks for more as it is scrolled. */
  limit: z.int().positive(),
})

export type ExhibitPage = z.infer<typeof exhibitPageSchema>
export type GalleryQuery = z.infer<typeof querySchema>

export const imageBytes = bytes.refine(({ length }) => length <= MAX_IMAGE_BYTES)

/** One opening of the sketchbook, named by its window. */
const sitting = z.object({ sitting: z.string().max(64) })

const sketchMarks = PICTURE_FORMAT.schema.refine(
  (marks) => marks.every(({ turn }) => turn === 0) && isWithin(spentIn(marks, 0), SKETCHBOOK_KIT),
  'More than a sketch can hold',
)

export const GALLERY_CALLS = {
  /** Newest first, then the posters. */
  'gallery.list': { input: querySchema, output: exhibitPageSchema },
  /** The caller makes the thumbnail, as only a browser can decode every kind of image. */
  'gallery.add': {
    input: z.object({ name: z.string().max(1024), image: imageBytes, thumbnail: imageBytes }),
    output: z.enum(['added', 'known', 'notAnImage', 'full', 'notStored']),
  },
  'gallery.delete': { input: byId, output: isStored },
  /** To go on with a sketch. Null if it cannot be read. */
  'sketches.open': { input: sitting.extend(byId.shape), output: PICTURE_FORMAT.schema.nullable() },
  /** Over the sitting's own sketch. If it has none, or another has opened that since, this makes a new one. */
  'sketches.save': { input: sitting.extend({ strokes: sketchMarks }), output: isStored },
  'sketches.close': { input: sitting, output: nothing },
  /** A friend's photo, or an image of the gallery or its thumbnail. */
  'images.get': { input: z.object({ file: imageFileSchema }), output: bytes.nullable() },
}
