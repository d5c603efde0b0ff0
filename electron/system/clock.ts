/** Time, as the host and the store are given it. */
export interface Clock {
  /** Milliseconds that never jump, for deadlines. */
  now: () => number
  /** The calendar, for records. */
  date: () => Date
  /** Runs `task` once, and returns a way to cancel it. */
  after: (delayMs: number, task: () => void) => () => void
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(delayMs, task) {
    const timer = setTimeout(task, Math.ceil(delayMs))
    return () => clearTimeout(timer)
  },
}
