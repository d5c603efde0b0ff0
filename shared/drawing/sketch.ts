import type { Point } from '../grid'
import type { GameLink } from '../link'
import {
  applyInk,
  CANVAS_SIZE,
  MAX_BATCH_POINTS,
  MAX_TURN_POINTS,
  PEN_WIDTH,
  segmentInk,
  spentIn,
  type InkBatch,
  type InkOp,
  type Pictures,
  type Stroke,
} from './ink'

/** Told which turn's ink changed, or null if any may have. */
type Listener = (turn: number | null) => void

interface Unanswered {
  by: string
  batch: InkBatch
}

/**
 * A client's copy of the pictures: what the host has confirmed, with this player's unanswered batches on top.
 * The drawer sees their ink at once, and anything the host refuses comes off again.
 */
export class Sketch {
  private confirmed: Pictures = { days: [], turn: 0, nextSeq: 0 }
  private pending: Unanswered[] = []
  private readonly listeners = new Set<Listener>()

  constructor(private readonly link: Pick<GameLink, 'on' | 'emit'>) {
    link.on('pictures', (pictures: Pictures) => this.reset(pictures))
    link.on('draw', ({ by, ...batch }: InkBatch & { by: string }) => this.receive(by, batch))
  }

  /** The match's pictures, as the host has them. */
  get days(): readonly Stroke[][] {
    return this.confirmed.days
  }

  /** The current picture, as this player should see it. */
  get strokes(): readonly Stroke[] {
    const current = this.confirmed.days.at(-1) ?? []
    const turn = this.pending[0]?.batch.turn
    if (turn === undefined) return current
    const strokes = current.map((stroke) => (stroke.turn === turn ? { ...stroke, points: [...stroke.points] } : stroke))
    for (const { by, batch } of this.pending) applyInk(strokes, by, batch)
    return strokes
  }

  readonly subscribe = (listener: Listener): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Takes the host's pictures, and sends again whatever it has not had of a turn still running. */
  private reset(pictures: Pictures): void {
    const unsent = this.pending.filter(({ batch }) => batch.turn === pictures.turn && batch.seq >= pictures.nextSeq)
    this.confirmed = pictures
    this.pending = []
    for (const entry of unsent) this.submit(entry)
    this.changed(null)
  }

  /** Another player's batch, relayed by the host. */
  private receive(by: string, batch: InkBatch): void {
    this.confirm(by, batch)
    this.changed(batch.turn)
  }

  draw(by: string, turn: number, op: InkOp): void {
    this.pending = this.pending.filter(({ batch }) => batch.turn === turn)
    const confirmedCount = this.confirmed.turn === turn ? this.confirmed.nextSeq : 0
    this.submit({ by, batch: { ...op, turn, seq: confirmedCount + this.pending.length } })
    this.changed(turn)
  }

  private submit(entry: Unanswered): void {
    const { by, batch } = entry
    this.pending.push(entry)
    this.link.emit('draw', batch, (refusal) => {
      // Answers come in order, so any other is for a batch that is settled already, or has been sent again.
      if (this.pending[0] !== entry) return
      if (refusal === null) {
        this.pending.shift()
        this.confirm(by, batch)
      } else {
        this.pending = []
        this.changed(batch.turn)
      }
    })
  }

  private confirm(by: string, batch: InkBatch): void {
    applyInk(this.confirmed.days.at(-1) ?? [], by, batch)
    this.confirmed.turn = batch.turn
    this.confirmed.nextSeq = batch.seq + 1
  }

  private changed(turn: number | null): void {
    for (const listener of this.listeners) listener(turn)
  }
}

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
