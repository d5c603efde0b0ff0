import { useSyncExternalStore } from 'react'

const TICK_MS = 100

export interface Countdown {
  remainingMs: number
  /** When that much was or will be left, by `performance.now`. */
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

/** Such as `3:07`. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
