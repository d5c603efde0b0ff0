/** A clock that moves only when a test says so. */
export function manualClock() {
  let now = 0
  const timers = new Set()
  const earliest = () => [...timers].sort((a, b) => a.at - b.at)[0]
  return {
    now: () => now,
    date: () => new Date(Date.UTC(2027, 0, 1) + now),
    after(delayMs, task) {
      const timer = { at: now + delayMs, task }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    get timerCount() {
      return timers.size
    },
    advance(ms) {
      const end = now + ms
      for (let timer = earliest(); timer && timer.at <= end; timer = earliest()) {
        timers.delete(timer)
        now = Math.max(now, timer.at)
        timer.task()
      }
      now = end
    },
    advanceToTimer() {
      this.advance(earliest().at - now)
    },
  }
}
