import type { ReactElement, ReactNode } from 'react'
import { CELL, OUTLINE_WIDTH, type Part } from '../../stage/art'

/** A canvas's art, for inside an SVG. */
export function Paths({ parts }: { parts: readonly Part[] }): ReactElement {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {parts.map(({ d, fill, stroke = 'night', width = OUTLINE_WIDTH, opacity, degrees, label }, index) =>
        label ? (
          <text
            key={index}
            className="display"
            x={50}
            y={label.y}
            fontSize={label.size}
            textAnchor="middle"
            fill={`var(--${fill ?? 'night'})`}
          >
            {label.text}
          </text>
        ) : (
          <path
            key={index}
            d={d}
            fill={fill ? `var(--${fill})` : 'none'}
            stroke={`var(--${stroke})`}
            strokeWidth={width}
            opacity={opacity}
            transform={degrees ? `rotate(${degrees} 50 50)` : undefined}
          />
        ),
      )}
    </g>
  )
}

export interface PieceProps {
  /** Inside another SVG: the cell to stand in. */
  at?: [column: number, row: number]
}

/** A board's piece, outside its canvas: its `parts`, or else its children. */
export function Piece({
  at,
  parts,
  children,
}: PieceProps & { parts?: readonly Part[]; children?: ReactNode }): ReactElement {
  const box = at && { x: (at[0] + 0.05) * CELL, y: (at[1] + 0.05) * CELL, width: 0.9 * CELL, height: 0.9 * CELL }
  return (
    <svg viewBox="0 0 100 100" overflow="visible" aria-hidden {...box}>
      {parts ? <Paths parts={parts} /> : children}
    </svg>
  )
}
