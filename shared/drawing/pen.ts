import type { Point } from '../grid'
import { costOf, isWithin, plus, spentIn, styleOf, type InkOp, type InkRules, type Spent } from './ink'
import { CANVAS_SIZE, isBlank, isShape, segmentInk, type Mark, type Style } from './marks'
import type { Sketch } from './sketch'

/** Closer points than this add tremor, not shape. */
const MIN_STEP = 4

export function onCanvas({ x, y }: Point): Point {
  const clamp = (value: number): number => Math.min(CANVAS_SIZE, Math.max(0, Math.round(value)))
  return { x: clamp(x), y: clamp(y) }
}

const isOnCanvas = ({ x, y }: Point): boolean => Math.min(x, y) >= 0 && Math.max(x, y) <= CANVAS_SIZE

/** Where the way from a point on the canvas to one off it crosses the edge. */
function edgeBetween(inside: Point, outside: Point): Point {
  const shareOn = (axis: 'x' | 'y'): number =>
    Math.abs(onCanvas(outside)[axis] - inside[axis]) / Math.abs(outside[axis] - inside[axis])
  const share = Math.min(1, ...(['x', 'y'] as const).map(shareOn).filter(Number.isFinite))
  return onCanvas({ x: inside.x + (outside.x - inside.x) * share, y: inside.y + (outside.y - inside.y) * share })
}

/** From a press to its release. It is several marks if it leaves the canvas and comes back. */
interface Gesture {
  style: Style
  from: Point
  /** The pointer's last place, on the canvas or off it. Null once the screen has moved under it. */
  at: Point | null
  firstIndex: number
  /** The mark that is growing. */
  mark: { index: number; last: Point; spent: Spent } | null
}

/** Turns one turn's pointer positions into marks that the host will accept, stopping where the ink does. */
export class Pen {
  private gesture: Gesture | null = null
  /** The indexes of marks that carry on the gesture before them, and are undone with it. */
  private readonly continued = new Set<number>()
  /** The host knows nothing of redoing: an undone gesture is simply drawn again. */
  private undone: Mark[][] = []

  constructor(
    readonly sketch: Sketch,
    private readonly by: string,
    private readonly turn: number,
    readonly rules: InkRules,
    private readonly onOutOfInk = (): void => undefined,
  ) {}

  get canUndo(): boolean {
    return this.rules.canUndo && this.sketch.marks.at(-1)?.turn === this.turn
  }

  get canRedo(): boolean {
    return this.undone.length > 0
  }

  get canClear(): boolean {
    return this.rules.tools.includes('clear') && !isBlank(this.sketch.marks)
  }

  down(at: Point, style: Style = {}): void {
    this.up()
    const from = onCanvas(at)
    this.gesture = { style, from, at: from, firstIndex: this.sketch.marks.length, mark: null }
    if (!isShape(style.tool)) this.startMark(this.gesture, [from.x, from.y])
  }

  move(to: Point): void {
    const { gesture } = this
    if (!gesture) return
    const { at, from, mark, style } = gesture
    gesture.at = to
    // The other hand may have undone this very line.
    if (mark && mark.index !== this.sketch.marks.length - 1) this.gesture = null
    else if (isShape(style.tool)) {
      const corner = onCanvas(to)
      this.sketch.dropHeld()
      this.startMark(gesture, [from.x, from.y, corner.x, corner.y])
    } else if (isOnCanvas(to)) {
      const entry = at && !isOnCanvas(at) ? edgeBetween(to, at) : onCanvas(to)
      if (!mark) this.startMark(gesture, [entry.x, entry.y])
      this.extend(gesture, onCanvas(to))
    } else if (mark) {
      this.extend(gesture, edgeBetween(mark.last, to))
      gesture.mark = null
    }
  }

  /** The screen has moved under the pointer. A line goes on from wherever the pointer now is, and a shape ends. */
  skip(): void {
    if (!this.gesture || isShape(this.gesture.style.tool)) return this.up()
    Object.assign(this.gesture, { at: null, mark: null })
  }

  /** Sends the line so far. A shape goes only when it is let go. */
  flush(): void {
    if (!isShape(this.gesture?.style.tool)) this.sketch.flush()
  }

  /** Safe to call when the pen is already up. */
  up(): void {
    if (this.gesture && this.sketch.marks.length > this.gesture.firstIndex) this.undone = []
    this.gesture = null
    this.sketch.flush()
    this.sketch.changed()
  }

  /** Takes back a gesture that turns out to be a palm, or half of a pinch. */
  cancel(): void {
    const firstIndex = this.gesture?.firstIndex ?? Infinity
    this.gesture = null
    this.sketch.dropHeld()
    while (this.canUndo && this.sketch.marks.length > firstIndex) this.send({ op: 'undo' })
  }

  /** A whole mark at once. */
  add(style: Style, points: number[]): void {
    this.up()
    if (!this.spend(points)) return
    this.undone = []
    this.continued.delete(this.sketch.marks.length)
    this.send({ op: 'start', ...style, points })
  }

  clear(): void {
    this.up()
    if (!this.canClear || !this.spend([])) return
    this.undone = []
    this.continued.delete(this.sketch.marks.length)
    this.send({ op: 'clear' })
  }

  undo(): void {
    this.up()
    if (!this.canUndo) return
    const { marks } = this.sketch
    let index = marks.length - 1
    while (this.continued.has(index)) index--
    const gesture = marks.slice(index)
    this.undone.push(gesture)
    gesture.forEach(() => this.send({ op: 'undo' }))
  }

  redo(): void {
    this.up()
    for (const { tool, points, ...style } of this.undone.pop() ?? []) {
      this.send(tool === 'clear' ? { op: 'clear' } : { op: 'start', ...styleOf({ ...style, tool }), points })
    }
  }

  private send(op: InkOp): void {
    this.sketch.draw(this.by, this.turn, op)
  }

  /** What the turn will have used with one more mark, or null if that is too much. */
  private spend(points: number[]): Spent | null {
    const spent = plus(spentIn(this.sketch.marks, this.turn), costOf({ points }))
    if (isWithin(spent, this.rules)) return spent
    this.runOut()
    return null
  }

  private runOut(): void {
    this.up()
    this.onOutOfInk()
  }

  private startMark(gesture: Gesture, points: number[]): void {
    const spent = this.spend(points)
    if (!spent) return
    const [index, [x = 0, y = 0]] = [this.sketch.marks.length, points]
    if (index > gesture.firstIndex) this.continued.add(index)
    else this.continued.delete(index)
    gesture.mark = { index, last: { x, y }, spent }
    this.sketch.hold(this.by, this.turn, { op: 'start', ...gesture.style, points })
  }

  private extend({ mark }: Gesture, target: Point): void {
    if (!mark) return
    const { last, spent } = mark
    const length = segmentInk(target.x - last.x, target.y - last.y)
    if (length < MIN_STEP) return
    if (spent.points === this.rules.maxPoints) return this.runOut()
    const inkLeft = (this.rules.inkBudget ?? Infinity) - spent.ink
    // Truncating towards the last point can only shorten the final segment.
    const share = length <= inkLeft ? 1 : inkLeft / (length + 1)
    const dx = Math.trunc((target.x - last.x) * share)
    const dy = Math.trunc((target.y - last.y) * share)
    mark.last = { x: last.x + dx, y: last.y + dy }
    mark.spent = plus(spent, { ink: segmentInk(dx, dy), points: 1, marks: 0 })
    this.sketch.hold(this.by, this.turn, { op: 'extend', points: [mark.last.x, mark.last.y] })
    if (share < 1) this.runOut()
  }
}
