import { useRef, type CSSProperties, type RefObject } from 'react'
import { useSquare } from './useSquare'
import './BoardFrame.css'

/** The largest board of whole-pixel cells that fits `room`. `style` tells the rest of the screen, as `--side`. */
export function useBoardSize(
  cells: number,
): [room: RefObject<HTMLDivElement | null>, sidePx: number, style: CSSProperties] {
  const room = useRef<HTMLDivElement>(null)
  const sidePx = Math.floor(useSquare(room) / cells) * cells
  return [room, sidePx, { '--side': `${sidePx}px` } as CSSProperties]
}
