/** Time, as the host and the store are given it. */
export interface Clock {
  /** Milliseconds that never jump, for deadlines. They do not count the time for which the computer slept. */
  now: () => number
  /** The calendar, for records. */
  date: () => Date
  /** Runs `task` once, and returns a way to cancel it. */
  after: (delayMs: number, task: () => void) => () => void
}

const BEAT_MS = 1000
/** A longer gap between two beats means that the process was stopped. Some systems count such time, and some do not. */
const LONGEST_GAP_MS = 4000

let [lastBeatAt, sleptMs] = [performance.now(), 0]

function now(): number {
  const at = performance.now()
  if (at - lastBeatAt > LONGEST_GAP_MS) sleptMs += at - lastBeatAt
  lastBeatAt = at
  return at - sleptMs
}

setInterval(now, BEAT_MS).unref()

export const systemClock: Clock = {
  now,
  date: () => new Date(),
  after(delayMs, task) {
    const timer = setTimeout(task, Math.ceil(delayMs))
    return () => clearTimeout(timer)
  },
}
