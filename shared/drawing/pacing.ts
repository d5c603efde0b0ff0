import { below, type Random } from '../random'
import { inBatches, type InkOp } from './ink'
import { CANVAS_SIZE, isFreehand, lineInk, PEN_WIDTH, type Line, type Style } from './marks'

/** How far a line may stray, in canvas units. */
export const WOBBLE = 11
/** A hand drifts: it heads for a new error every few points, where noise would make a new one at each. */
const POINTS_A_DRIFT = 5
const INK_A_MS = 0.45
const LIFT_MS = 260
const BATCH_MS = 60

export function wobbled(random: Random, line: Line, wobble: number): Line {
  const error = (): number => below(random, 2 * wobble + 1) - wobble
  const drifts = Array.from({ length: Math.ceil(line.length / 2 / POINTS_A_DRIFT) + 1 }, () => [error(), error()])
  return line.map((value, index) => {
    const way = Math.floor(index / 2) / POINTS_A_DRIFT
    const [from = 0, to = 0] = [drifts[Math.floor(way)]?.[index % 2], drifts[Math.floor(way) + 1]?.[index % 2]]
    return Math.min(CANVAS_SIZE, Math.max(0, Math.round(value + from + (to - from) * (way % 1))))
  })
}

/** As much of the lines as the ink allows, in order. */
export function withinBudget(lines: readonly Line[], budget: number): Line[] {
  let left = budget
  return lines.flatMap((line) => {
    let kept = line
    while (kept.length > 0 && PEN_WIDTH + lineInk(kept) > left) kept = kept.slice(0, -2)
    left -= PEN_WIDTH + lineInk(kept)
    return kept.length > 0 ? [kept] : []
  })
}

/** A mark that a computer means to make. */
export type Planned = Style & { points: Line }

/** Batches at a hand's pace, hurried if that would take longer than `withinMs`. */
export function paced(marks: readonly Planned[], withinMs: number): { afterMs: number; op: InkOp }[] {
  const drawingMs = ({ tool, points }: Planned): number => (isFreehand(tool) ? lineInk(points) / INK_A_MS : 0)
  const hurry = Math.min(1, withinMs / marks.reduce((sum, mark) => sum + LIFT_MS + drawingMs(mark), 0))
  return marks.flatMap(({ points: line, ...style }) => {
    if (!isFreehand(style.tool))
      return inBatches({ op: 'start', ...style, points: line }).map((op) => ({ afterMs: LIFT_MS * hurry, op }))
    const batches: ReturnType<typeof paced> = [
      { afterMs: LIFT_MS * hurry, op: { op: 'start', ...style, points: line.slice(0, 2) } },
    ]
    for (let from = 2, to = 4; from < line.length; to += 2) {
      const afterMs = (lineInk(line.slice(from - 2, to)) / INK_A_MS) * hurry
      if (afterMs < BATCH_MS && to < line.length) continue
      batches.push({ afterMs, op: { op: 'extend', points: line.slice(from, to) } })
      from = to
    }
    return batches
  })
}
