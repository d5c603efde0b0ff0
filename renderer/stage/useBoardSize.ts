import { useLayoutEffect, useRef, useState, type CSSProperties, type RefObject } from 'react'
import './BoardFrame.css'

/** The largest board of whole-pixel cells that fits `room`. `style` tells the rest of the screen, as `--side`. */
export function useBoardSize(
  cells: number,
): [room: RefObject<HTMLDivElement | null>, sidePx: number, style: CSSProperties] {
  const room = useRef<HTMLDivElement>(null)
  const sidePx = Math.floor(useSquare(room) / cells) * cells
  return [room, sidePx, { '--side': `${sidePx}px` } as CSSProperties]
}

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
