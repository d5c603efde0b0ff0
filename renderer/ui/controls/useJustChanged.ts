import { useEffect, useState } from 'react'

const DOUBLE_TAP_MS = 400

/** True for a moment after a value changes: long enough that a double tap's second half misses what took the button's place. */
export function useJustChanged(value: unknown, atFirst = value, momentMs = DOUBLE_TAP_MS): boolean {
  const [settled, setSettled] = useState(atFirst)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), momentMs)
    return () => clearTimeout(timer)
  }, [value, momentMs])
  return settled !== value
}

/** The same, for a screen that has just appeared. */
export function useJustMounted(momentMs?: number): boolean {
  return useJustChanged(true, momentMs === 0, momentMs)
}
