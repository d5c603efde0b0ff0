import * as z from 'zod'
import type { Stroke } from '../games/holymoly/ink'
import type { Format } from './format'

export const PICTURE_FORMAT: Format<Stroke[]> = {
  version: 1,
  schema: z.array(z.object({ by: z.string(), turn: z.int(), points: z.array(z.int()) })),
}
