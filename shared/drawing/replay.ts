import { isFreehand, lineInk, type Mark } from './marks'

const INK_A_MS = 1.2
const LIFT_MS = 140
/** A shape or a fill appears whole, and is given a moment to be noticed. */
const WHOLE_MS = 260

/** A picture drawing itself. Each line takes a hand's time for its length, and a busy picture hurries. */
export class Replay {
  /** What has been drawn so far. Its marks grow in place, as a live picture's do. */
  readonly marks: Mark[] = []
  readonly durationMs: number
  /** When each mark starts, and then when the last one ends. */
  private readonly timesMs = [0]

  constructor(
    private readonly whole: readonly Mark[],
    longestMs: number,
  ) {
    let easyMs = 0
    for (const { tool, points } of whole)
      this.timesMs.push((easyMs += isFreehand(tool) ? LIFT_MS + lineInk(points) / INK_A_MS : WHOLE_MS))
    this.durationMs = Math.min(easyMs, longestMs)
    this.timesMs = this.timesMs.map((ms) => ms && (ms * this.durationMs) / easyMs)
  }

  /** Forwards only. */
  advanceTo(elapsedMs: number): void {
    for (let index = Math.max(0, this.marks.length - 1); index < this.whole.length; index++) {
      const [mark, startMs = 0, endMs = 0] = [this.whole[index], this.timesMs[index], this.timesMs[index + 1]]
      if (!mark || startMs > elapsedMs) return
      const isWhole = !isFreehand(mark.tool) || elapsedMs >= this.durationMs
      const share = isWhole ? 1 : Math.min(1, (elapsedMs - startMs) / (endMs - startMs))
      const { points } = (this.marks[index] ??= { ...mark, points: [] })
      const length = 2 * Math.max(1, Math.ceil((share * mark.points.length) / 2))
      for (const value of mark.points.slice(points.length, length)) points.push(value)
    }
  }
}
