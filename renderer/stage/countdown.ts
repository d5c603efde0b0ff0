import { useSyncExternalStore } from 'react'

const TICK_MS = 100

export interface Countdown {
  remainingMs: number
  /** When that much was left, by `performance.now`. */
  at: number
  isPaused: boolean
}

function everyTick(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS)
  return () => clearInterval(timer)
}

/** Something read off a running countdown. It renders again only when that reading changes. */
export function useCountdown<Reading extends string | number>(
  countdown: Countdown,
  read: (remainingMs: number) => Reading,
): Reading {
  return useSyncExternalStore(everyTick, () => {
    const passedMs = countdown.isPaused ? 0 : Math.floor((performance.now() - countdown.at) / TICK_MS) * TICK_MS
    return read(Math.max(0, countdown.remainingMs - passedMs))
  })
}
