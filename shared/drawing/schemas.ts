import * as z from 'zod'
import { listSchema, tooLong } from '../schemas'
import { MAX_BATCH_POINTS } from './ink'
import { CANVAS_SIZE, isArea, isShape, PAINTS, TOOLS, WIDTHS, type Mark } from './marks'

export const STYLE_FIELDS = {
  tool: z.enum(TOOLS).optional(),
  colour: z.enum(PAINTS).optional(),
  width: z.literal(WIDTHS).optional(),
  size: z.int().positive().optional(),
}

export const markSchema: z.ZodType<Mark> = z.object({
  by: z.string(),
  turn: z.int(),
  points: z.array(z.int()),
  ...STYLE_FIELDS,
  tool: z.enum([...TOOLS, 'clear']).optional(),
})

const count = z.int().nonnegative()
const points = listSchema((value): value is number => Number.isInteger(value), MAX_BATCH_POINTS * 2, 'integers')
  .refine(
    (all) => all.every((each) => each >= 0 && each <= CANVAS_SIZE),
    tooLong(`Each coordinate is from 0 to ${CANVAS_SIZE}`),
  )
  .refine((all) => all.length > 0 && all.length % 2 === 0, 'Must be x, y pairs')

/** The `draw` event, in every game that has one. */
export const DRAW_COMMAND = {
  schema: z.discriminatedUnion('op', [
    z
      .object({ turn: count, seq: count, op: z.literal('start'), points, ...STYLE_FIELDS })
      .refine((start) => !isShape(start.tool) || start.points.length === 4, 'A shape has two points')
      .refine(({ tool, size }) => size === undefined || isArea(tool), 'Only a fill or a recolour has a size'),
    z.object({ turn: count, seq: count, op: z.literal('extend'), points }),
    z.object({ turn: count, seq: count, op: z.enum(['undo', 'clear']) }),
  ]),
  stream: true,
} as const
