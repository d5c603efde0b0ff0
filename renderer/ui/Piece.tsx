import type { ReactElement, ReactNode } from 'react'
import { CELL } from '../stage/cell'

export interface PieceProps {
  /** Inside another SVG: the cell to stand in. */
  at?: [column: number, row: number]
}

/** A board's piece, outside its canvas. */
export function Piece({ at, children }: PieceProps & { children: ReactNode }): ReactElement {
  const box = at && { x: (at[0] + 0.05) * CELL, y: (at[1] + 0.05) * CELL, width: 0.9 * CELL, height: 0.9 * CELL }
  return (
    <svg viewBox="0 0 100 100" overflow="visible" aria-hidden {...box}>
      {children}
    </svg>
  )
}
