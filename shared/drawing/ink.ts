import * as z from 'zod'
import { listSchema, tooLong } from '../schemas'

/** Points are integers from 0 to this, on both axes, whatever the screen. */
export const CANVAS_SIZE = 1000
export const PEN_WIDTH = 14
export const MAX_BATCH_POINTS = 256
export const MAX_TURN_POINTS = 8000

export const strokeSchema = z.object({
  by: z.string(),
  turn: z.int(),
  /** x, y, x, y, … */
  points: z.array(z.int()),
})

export type Stroke = z.infer<typeof strokeSchema>
export type InkOp = { op: 'start' | 'extend'; points: number[] } | { op: 'undo' }

/** `seq` counts a turn's batches from 0, so that one sent twice is applied once. */
export type InkBatch = InkOp & { turn: number; seq: number }

/** A match's pictures, in order. The last is the one being drawn, and `nextSeq` is the batch that `turn` awaits. */
export interface Pictures {
  days: Stroke[][]
  turn: number
  nextSeq: number
}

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
    z.object({ turn: count, seq: count, op: z.enum(['start', 'extend']), points }),
    z.object({ turn: count, seq: count, op: z.literal('undo') }),
  ]),
  stream: true,
} as const

export interface Spent {
  ink: number
  points: number
}

/** Rounded, so that the drawer and the host reach the same sum however the points are batched. */
export function segmentInk(dx: number, dy: number): number {
  return Math.round(Math.sqrt(dx * dx + dy * dy))
}

export function lineInk(points: readonly number[]): number {
  let ink = 0
  for (let index = 2; index < points.length; index += 2) {
    ink += segmentInk(
      (points[index] ?? 0) - (points[index - 2] ?? 0),
      (points[index + 1] ?? 0) - (points[index - 1] ?? 0),
    )
  }
  return ink
}

/** What a turn has used. Each stroke also pays for its first dot, or stippling would be free. */
export function spentIn(strokes: readonly Stroke[], turn: number): Spent {
  const spent = { ink: 0, points: 0 }
  for (const stroke of strokes) {
    if (stroke.turn !== turn) continue
    spent.ink += PEN_WIDTH + lineInk(stroke.points)
    spent.points += stroke.points.length / 2
  }
  return spent
}

/** What a turn will have used after one more batch; only an undo has to count again from the start. */
function spentAfter(spent: Spent, strokes: readonly Stroke[], batch: InkBatch): Spent {
  if (batch.op === 'undo') return spentIn(strokes.slice(0, -1), batch.turn)
  const from = batch.op === 'extend' ? strokes.at(-1)?.points.slice(-2) : undefined
  const ink = from ? lineInk(from.concat(batch.points)) : PEN_WIDTH + lineInk(batch.points)
  return { ink: spent.ink + ink, points: spent.points + batch.points.length / 2 }
}

/** The host and every client build their picture with this one function, so the pictures agree. Earlier turns are never touched. */
export function applyInk(strokes: Stroke[], by: string, batch: InkBatch): void {
  const last = strokes.at(-1)
  if (batch.op === 'start') strokes.push({ by, turn: batch.turn, points: [...batch.points] })
  else if (last?.turn !== batch.turn) return
  else if (batch.op === 'undo') strokes.pop()
  else last.points.push(...batch.points)
}

/** How far one drawer has got in one turn. */
export interface InkTurn {
  nextSeq: number
  spent: Spent
}

export const newInkTurn = (): InkTurn => ({ nextSeq: 0, spent: { ink: 0, points: 0 } })

/** The host's side of the stream: adds a batch to the picture, unless it has had it before or must refuse it. */
export function takeInk(
  strokes: Stroke[],
  turn: InkTurn,
  by: string,
  batch: InkBatch,
  { canUndo, inkBudget }: { canUndo: boolean; inkBudget: number | null },
): 'taken' | 'repeated' | 'inkGap' | 'notInPreset' | 'noStroke' | 'outOfInk' {
  if (batch.seq !== turn.nextSeq) return batch.seq < turn.nextSeq ? 'repeated' : 'inkGap'
  if (batch.op === 'undo' && !canUndo) return 'notInPreset'
  if (batch.op !== 'start' && strokes.at(-1)?.turn !== batch.turn) return 'noStroke'
  const spent = spentAfter(turn.spent, strokes, batch)
  if (spent.points > MAX_TURN_POINTS || spent.ink > (inkBudget ?? Infinity)) return 'outOfInk'
  applyInk(strokes, by, batch)
  turn.spent = spent
  turn.nextSeq += 1
  return 'taken'
}
