import { applyInk, type InkBatch, type InkOp, type Pictures, type Stroke } from './ink'

/** Sends a batch, and reports the host's answer. A lost connection reports nothing. */
export type SendInk = (batch: InkBatch, answered: (accepted: boolean) => void) => void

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

  constructor(private readonly send: SendInk) {}

  /** One picture a day, as the host has them. */
  get days(): readonly Stroke[][] {
    return this.confirmed.days
  }

  /** Today's picture, as this player should see it. */
  get strokes(): readonly Stroke[] {
    const today = this.confirmed.days.at(-1) ?? []
    const turn = this.pending[0]?.batch.turn
    if (turn === undefined) return today
    const strokes = today.map((stroke) => (stroke.turn === turn ? { ...stroke, points: [...stroke.points] } : stroke))
    for (const { by, batch } of this.pending) applyInk(strokes, by, batch)
    return strokes
  }

  readonly subscribe = (listener: Listener): (() => void) => {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Takes the host's pictures, and sends again whatever it has not had of a turn still running. */
  reset(pictures: Pictures): void {
    const unsent = this.pending.filter(({ batch }) => batch.turn === pictures.turn && batch.seq >= pictures.nextSeq)
    this.confirmed = pictures
    this.pending = []
    for (const entry of unsent) this.submit(entry)
    this.changed(null)
  }

  /** Another player's batch, relayed by the host. */
  receive(by: string, batch: InkBatch): void {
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
    this.send(batch, (accepted) => {
      // Answers come in order, so any other is for a batch that is settled already, or has been sent again.
      if (this.pending[0] !== entry) return
      if (accepted) {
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
