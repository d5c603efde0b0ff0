import type { GameLink } from '../link'
import { applyInk, inBatches, type InkBatch, type InkOp, type Pictures } from './ink'
import { copyOf, type Mark } from './marks'

type Link = Pick<GameLink, 'on' | 'emit'>

interface Unanswered {
  by: string
  batch: InkBatch
}

/**
 * A client's copy of the pictures: what the host has confirmed, with this player's own newer ink on top.
 * The drawer sees their ink at once, and anything the host refuses comes off again.
 */
export class Sketch {
  /** The current picture, as this player should see it. Its marks grow in place. */
  marks: Mark[] = []
  private confirmed: Pictures = { days: [], turn: 0, nextSeq: 0 }
  private pending: Unanswered[] = []
  /** Shown, and not yet sent. */
  private held: { by: string; turn: number; op: InkOp } | null = null
  private readonly listeners = new Set<() => void>()

  constructor(private readonly link: Link) {
    link.on('pictures', (pictures: Pictures) => this.reset(pictures))
    link.on('draw', ({ by, ...batch }: InkBatch & { by: string }) => this.receive(by, batch))
  }

  /** The match's pictures, as the host has them. */
  get days(): readonly Mark[][] {
    return this.confirmed.days
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Shows an op now, to be sent at the next `flush`. An `extend` joins what is held already. */
  hold(by: string, turn: number, op: InkOp): void {
    const held = this.held?.turn === turn ? this.held.op : null
    if (op.op === 'extend' && held && 'points' in held) held.points.push(...op.points)
    else {
      this.flush()
      this.held = { by, turn, op }
    }
    applyInk(this.marks, by, { ...op, turn })
    this.changed()
  }

  /** Takes back a mark of which nothing has been sent. False if there is none. */
  dropHeld(): boolean {
    if (this.held?.op.op !== 'start') return false
    this.held = null
    this.marks.pop()
    this.changed()
    return true
  }

  flush(): void {
    if (!this.held) return
    const { by, turn, op } = this.held
    this.held = null
    for (const part of inBatches(op)) {
      const confirmedCount = this.confirmed.turn === turn ? this.confirmed.nextSeq : 0
      const seq = confirmedCount + this.pending.filter(({ batch }) => batch.turn === turn).length
      this.submit({ by, batch: { ...part, turn, seq } })
    }
  }

  draw(by: string, turn: number, op: InkOp): void {
    this.hold(by, turn, op)
    this.flush()
  }

  /** Takes the host's pictures, and sends again whatever it has not had of a turn still running. */
  private reset(pictures: Pictures): void {
    const unsent = this.pending.filter(({ batch }) => batch.turn === pictures.turn && batch.seq >= pictures.nextSeq)
    if (this.held?.turn !== pictures.turn) this.held = null
    this.confirmed = pictures
    this.pending = []
    for (const entry of unsent) this.submit(entry)
    this.rebuild()
  }

  /** Another player's batch, relayed by the host. */
  private receive(by: string, batch: InkBatch): void {
    this.confirm(by, batch)
    if (this.pending.length > 0 || this.held) return this.rebuild()
    applyInk(this.marks, by, batch)
    this.changed()
  }

  private submit(entry: Unanswered): void {
    const { by, batch } = entry
    this.pending.push(entry)
    this.link.emit('draw', batch, (refusal) => {
      // Answers come in order, so any other is for a batch that is settled already, or has been sent again.
      if (this.pending[0] !== entry) return
      if (refusal === null) {
        this.pending.shift()
        return this.confirm(by, batch)
      }
      this.pending = []
      this.held = null
      this.rebuild()
    })
  }

  private confirm(by: string, batch: InkBatch): void {
    applyInk(this.confirmed.days.at(-1) ?? [], by, batch)
    this.confirmed.turn = batch.turn
    this.confirmed.nextSeq = batch.seq + 1
  }

  private rebuild(): void {
    this.marks = copyOf(this.confirmed.days.at(-1) ?? [])
    for (const { by, batch } of this.pending) applyInk(this.marks, by, batch)
    if (this.held) applyInk(this.marks, this.held.by, { ...this.held.op, turn: this.held.turn })
    this.changed()
  }

  changed(): void {
    for (const listener of this.listeners) listener()
  }
}

const sketches = new WeakMap<Link, Sketch>()

/** Every drawing game has the same streams, so a connection has one sketch for them all. */
export function sketchOf(link: Link): Sketch {
  const sketch = sketches.get(link) ?? new Sketch(link)
  sketches.set(link, sketch)
  return sketch
}

/** A picture with no host, all of whose marks are of turn 0. */
export const soloSketch = (marks: Mark[]): Sketch =>
  new Sketch({
    on: (event, hear) => event === 'pictures' && hear({ days: [marks], turn: 0, nextSeq: 0 } as never),
    emit: (_event, _batch, answered) => answered?.(null),
  })
