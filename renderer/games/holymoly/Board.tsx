import { useRef, type ReactElement, type ReactNode } from 'react'
import { useSquare } from '../../stage/useSquare'
import { Canvas } from './Canvas'
import type { Table } from './table'
import './Board.css'

/** The largest square that fits, with the picture in it and whatever covers it. */
export function Board({
  table,
  highlightId,
  children,
}: {
  table: Table
  highlightId: string | null
  children: ReactNode
}): ReactElement {
  const area = useRef<HTMLDivElement>(null)
  const sidePx = useSquare(area)
  return (
    <div ref={area} className="board-area">
      {sidePx > 0 && (
        // Covers are sized in em, so they fit a board of any size.
        <div className="board" style={{ width: sidePx, height: sidePx, fontSize: sidePx / 20 }}>
          <Canvas table={table} sidePx={sidePx} highlightId={highlightId} />
          {children}
        </div>
      )}
    </div>
  )
}
