import * as z from 'zod'
import { CANVAS_SIZE, STYLE_FIELDS } from '../drawing/marks'
import { listSchema, tooLong } from '../schemas'
import { MAX_FACE } from './limits'

export const CHARACTERS = ['ghost', 'cat', 'chick', 'robot', 'octopus', 'penguin', 'dino', 'slime'] as const

/** Feelings only: none says yes or no, or points at anyone. */
export const STICKERS = ['laugh', 'love', 'wow', 'star', 'fire', 'tears'] as const

const isCoordinate = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= CANVAS_SIZE

const lineSchema = z.object({
  points: listSchema(isCoordinate, 2 * MAX_FACE.points, `integers from 0 to ${CANVAS_SIZE}`).refine(
    (all) => all.length > 0 && all.length % 2 === 0,
    'Must be x, y pairs',
  ),
  colour: STYLE_FIELDS.colour,
  width: STYLE_FIELDS.width,
})

/** With `lines`, they take the place of the character's own eyes and mouth. */
export const faceSchema = z.object({
  character: z.enum(CHARACTERS),
  lines: listSchema((line): line is z.input<typeof lineSchema> => typeof line === 'object', MAX_FACE.lines, 'lines')
    .pipe(z.array(lineSchema))
    .refine(
      (lines) => lines.reduce((sum, { points }) => sum + points.length / 2, 0) <= MAX_FACE.points,
      tooLong(`At most ${MAX_FACE.points} points`),
    )
    .default([]),
})

export type Face = z.output<typeof faceSchema>
export type Character = Face['character']
export type Sticker = (typeof STICKERS)[number]
