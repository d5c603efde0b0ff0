import { applyInk, type InkBatch, type Pictures } from '../drawing/ink'
import { copyOf, type Mark } from '../drawing/marks'
import { paced, type Planned } from '../drawing/pacing'
import type { StreamFrame } from './contract'

export interface Move {
  event: string
  data: unknown
}

/** A move that is worked out only when it is due may turn out to be none. */
export interface Intent {
  afterMs: number
  move: Move | (() => Move | undefined)
}

/** What a computer means to do in the current step, and when. */
export class Agenda {
  /** On the party's clock. */
  dueAt = Infinity
  private intents: Intent[] = []
  private step = ''
  private isPaused = false

  /** Plans afresh for a new step, and stands still in a pause. */
  follow(step: string, isPaused: boolean, now: number, plan: () => Intent[]): void {
    if (step === this.step && isPaused === this.isPaused) return
    if (step !== this.step) this.intents = plan()
    Object.assign(this, { step, isPaused })
    this.wait(now)
  }

  next(now: number): Move | undefined {
    const move = this.intents.shift()?.move
    this.wait(now)
    return typeof move === 'function' ? move() : move
  }

  private wait(now: number): void {
    this.dueAt = this.isPaused ? Infinity : now + (this.intents[0]?.afterMs ?? Infinity)
  }
}

/** A computer's picture as moves, starting after `thinkingMs` and done within `withinMs` of that. */
export function drawingIntents(
  marks: readonly Planned[],
  turn: number,
  thinkingMs: number,
  withinMs: number,
): Intent[] {
  return paced(marks, withinMs).map(({ afterMs, op }, seq) => ({
    afterMs: afterMs + (seq === 0 ? thinkingMs : 0),
    move: { event: 'draw', data: { ...op, turn, seq } },
  }))
}

/** A computer's copy of the picture, from the frames that it is sent. */
export function followInk(marks: Mark[], { event, payload }: StreamFrame): void {
  if (event === 'draw') applyInk(marks, (payload as { by: string }).by, payload as InkBatch)
  if (event === 'pictures') marks.splice(0, marks.length, ...copyOf((payload as Pictures).days.at(-1) ?? []))
}

/** Nobody watches a computer at its desk, so it is quick, but not so quick as to seem not to try. */
const DESK_MS = 4000

/** A computer's picture or text, handed in well before the time is up. */
export function deskIntents(work: readonly Planned[] | string, turn: number, durationMs: number): Intent[] {
  const halfMs = Math.min(DESK_MS, durationMs / 2) / 2
  if (typeof work === 'string')
    return [{ afterMs: 2 * halfMs, move: { event: 'answer', data: { turn, text: work, send: true } } }]
  return [
    ...drawingIntents(work, turn, halfMs, halfMs),
    { afterMs: 0, move: { event: 'end turn', data: { turn, done: true } } },
  ]
}
