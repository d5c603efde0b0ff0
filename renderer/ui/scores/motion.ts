import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react'
import { easeOut, isMotionReduced } from '../../stage/token'

const COUNT_MS = 800
const COUNT_STEP_MS = 50
const OVERTAKE = { duration: 650, easing: 'ease-in-out' }

/** A number that counts its way to each new value. */
export function useCounted(value: number): number {
  const [shown, setShown] = useState(value)
  const last = useRef(value)
  useEffect(() => {
    const [from, startedAt] = [last.current, performance.now()]
    if (from === value) return
    const timer = setInterval(() => {
      const progress = isMotionReduced() ? 1 : Math.min(1, (performance.now() - startedAt) / COUNT_MS)
      setShown((last.current = Math.round(from + (value - from) * easeOut(progress))))
      if (progress === 1) clearInterval(timer)
    }, COUNT_STEP_MS)
    return () => clearInterval(timer)
  }, [value])
  return shown
}

/** For a list whose rows slide past each other when `ids` come in another order. */
export function useOvertaking<List extends HTMLElement>(ids: readonly string[]): RefObject<List | null> {
  const list = useRef<List>(null)
  const before = useRef<string[]>([])
  const order = ids.join()
  useLayoutEffect(() => {
    const [earlier, rows] = [before.current, Array.from(list.current?.children ?? []) as HTMLElement[]]
    before.current = order.split(',')
    if (isMotionReduced()) return
    // A row comes from where the row with its old index now is.
    const moves = rows.map((row, index) => {
      const from = rows[earlier.indexOf(before.current[index] ?? '')] ?? row
      return { row, x: from.offsetLeft - row.offsetLeft, y: from.offsetTop - row.offsetTop }
    })
    for (const { row, x, y } of moves)
      if (x !== 0 || y !== 0) row.animate([{ transform: `translate(${x}px, ${y}px)` }, { transform: 'none' }], OVERTAKE)
  }, [order])
  return list
}
