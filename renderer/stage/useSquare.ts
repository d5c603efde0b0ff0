import { useLayoutEffect, useState, type RefObject } from 'react'

/** The side of the largest square that fits in an element, in whole CSS pixels. */
export function useSquare(area: RefObject<HTMLElement | null>): number {
  const [sidePx, setSidePx] = useState(0)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSidePx(Math.floor(Math.min(entry.contentRect.width, entry.contentRect.height)))
    })
    if (area.current) observer.observe(area.current)
    return () => observer.disconnect()
  }, [area])
  return sidePx
}
