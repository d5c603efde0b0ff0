import type { Point } from '../../shared/grid'

/** A second finger within this time makes a pinch, so a finger's line is not sent before it. */
const PINCH_MS = 250
/** A touch that has not moved for this long is a hand at rest. */
const RESTING_MS = 600
const STILL_PX = 10
/** After a stylus was last near the screen, one finger draws nothing for this long. */
const STYLUS_MS = 3000

/** The parts of a `PointerEvent` that matter here. */
export type Contact = Pick<PointerEvent, 'pointerId' | 'pointerType' | 'clientX' | 'clientY' | 'timeStamp'>

/** What the pointers come to, in the screen's pixels. */
export interface Gestures {
  down: (at: Point) => void
  move: (to: Point) => void
  up: () => void
  /** The line was not meant. */
  cancel: () => void
  /** Absent where the canvas does not zoom. */
  pinch?: (from: [Point, Point], to: [Point, Point]) => void
}

const placeOf = ({ clientX: x, clientY: y }: Contact): Point => ({ x, y })

/** Decides which pointer draws. A stylus beats any touch, and two fingers that land together zoom. */
export class Pointers {
  private line: { id: number; isTouch: boolean; from: Point; since: number; hasMoved: boolean } | null = null
  /** The touches that may be part of a pinch. */
  private readonly fingers = new Map<number, Point>()
  private stylusAt = -Infinity

  constructor(private readonly gestures: Gestures) {}

  /** Whether the line so far is surely meant, and so may be sent. */
  isSure(now: number): boolean {
    return !this.line?.isTouch || (this.line.hasMoved && now - this.line.since > PINCH_MS)
  }

  press(contact: Contact): void {
    const { line } = this
    if (contact.pointerType === 'touch') return this.touch(contact)
    if (contact.pointerType === 'pen') this.stylusAt = contact.timeStamp
    if (line && !line.isTouch) return
    this.fingers.clear()
    this.cancel()
    this.begin(contact)
  }

  move(contact: Contact): void {
    const { pointerId, pointerType, timeStamp } = contact
    const { line, fingers } = this
    const to = placeOf(contact)
    if (pointerType === 'pen') this.stylusAt = timeStamp
    if (line?.id === pointerId) {
      line.hasMoved ||= Math.hypot(to.x - line.from.x, to.y - line.from.y) > STILL_PX
      this.gestures.move(to)
    }
    const from = fingers.get(pointerId)
    const [other] = [...fingers].filter(([id]) => id !== pointerId).map(([, place]) => place)
    if (from) fingers.set(pointerId, to)
    if (from && other && !line) this.gestures.pinch?.([from, other], [to, other])
  }

  /** A system cancels the touches that it takes for a palm, and also all of them when the phone is turned. */
  release({ pointerId, pointerType, timeStamp }: Contact, isCancelled = false): void {
    const { line } = this
    if (pointerType === 'pen') this.stylusAt = timeStamp
    this.fingers.delete(pointerId)
    if (line?.id !== pointerId) return
    if (isCancelled && line.isTouch && !line.hasMoved) return this.cancel()
    this.line = null
    this.gestures.up()
  }

  private touch(contact: Contact): void {
    const { line, fingers, gestures } = this
    const now = contact.timeStamp
    if (line && this.isSure(now)) return
    if (line && now - line.since > RESTING_MS) {
      fingers.clear()
      this.cancel()
    } else if (line && !gestures.pinch) return
    if (fingers.size === 2) return
    fingers.set(contact.pointerId, placeOf(contact))
    if (fingers.size === 2) this.cancel()
    else if (now - this.stylusAt > STYLUS_MS) this.begin(contact)
  }

  private begin(contact: Contact): void {
    const { pointerId: id, pointerType, timeStamp: since } = contact
    this.line = { id, isTouch: pointerType === 'touch', from: placeOf(contact), since, hasMoved: false }
    this.gestures.down(this.line.from)
  }

  private cancel(): void {
    if (this.line) this.gestures.cancel()
    this.line = null
  }
}
