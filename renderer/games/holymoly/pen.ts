import {
  CANVAS_SIZE,
  MAX_BATCH_POINTS,
  MAX_TURN_POINTS,
  PEN_WIDTH,
  segmentInk,
  spentIn,
} from '../../../shared/games/holymoly/ink'
import type { Sketch } from '../../../shared/games/holymoly/sketch'
import type { Point } from '../../stage/drag'

/** Closer points than this add tremor, not shape. */
const MIN_STEP = 4

export function onCanvas({ x, y }: Point): Point {
  const clamp = (value: number): number => Math.min(CANVAS_SIZE, Math.max(0, Math.round(value)))
  return { x: clamp(x), y: clamp(y) }
}

/** Turns one turn's pointer positions into batches that the host will accept, stopping where the ink does. */
export class Pen {
  private stroke: { index: number; last: Point; inkLeft: number; pointsLeft: number } | null = null
  private unsent: number[] = []

  constructor(
    private readonly sketch: Sketch,
    private readonly by: string,
    private readonly turn: number,
    private readonly inkBudget: number | null,
  ) {}

  /** The end of the line, from the last point sent: what the drawer must see before the next batch goes. */
  get tail(): number[] {
    return this.unsent.length === 0 ? [] : [...(this.sketch.strokes.at(-1)?.points.slice(-2) ?? []), ...this.unsent]
  }

  down(at: Point): void {
    this.up()
    const spent = spentIn(this.sketch.strokes, this.turn)
    const inkLeft = (this.inkBudget ?? Infinity) - spent.ink - PEN_WIDTH
    const pointsLeft = MAX_TURN_POINTS - spent.points - 1
    if (inkLeft < 0 || pointsLeft < 0) return
    const last = onCanvas(at)
    this.stroke = { index: this.sketch.strokes.length, last, inkLeft, pointsLeft }
    this.sketch.draw(this.by, this.turn, { op: 'start', points: [last.x, last.y] })
  }

  move(to: Point): void {
    const { stroke } = this
    if (!stroke || stroke.pointsLeft === 0) return
    const { last } = stroke
    const target = onCanvas(to)
    const length = segmentInk(target.x - last.x, target.y - last.y)
    if (length < MIN_STEP) return
    // Truncating towards the last point can only shorten the final segment.
    const share = length <= stroke.inkLeft ? 1 : stroke.inkLeft / (length + 1)
    const dx = Math.trunc((target.x - last.x) * share)
    const dy = Math.trunc((target.y - last.y) * share)
    stroke.last = { x: last.x + dx, y: last.y + dy }
    stroke.inkLeft -= segmentInk(dx, dy)
    stroke.pointsLeft -= 1
    this.unsent.push(stroke.last.x, stroke.last.y)
    if (share < 1) this.up()
    else if (this.unsent.length === MAX_BATCH_POINTS * 2) this.flush()
  }

  flush(): void {
    const points = this.unsent
    this.unsent = []
    // The other hand may have undone this very stroke.
    if (this.stroke?.index !== this.sketch.strokes.length - 1) this.stroke = null
    else if (points.length > 0) this.sketch.draw(this.by, this.turn, { op: 'extend', points })
  }

  /** Safe to call when the pen is already up. */
  up(): void {
    this.flush()
    this.stroke = null
  }
}
