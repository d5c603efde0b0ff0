import type { ReactElement } from 'react'
import { Paths } from '../../ui/Paths'
import { Piece, type PieceProps } from '../../ui/Piece'
import { baselineOf, numberSize, tileArt } from './art'

export function Tile({ value, at }: PieceProps & { value: number }): ReactElement {
  const size = numberSize(value)
  return (
    <Piece at={at}>
      <Paths parts={tileArt(value)} />

      <text
        className="display"
        x={50}
        y={50 + baselineOf(size)}
        fontSize={size}
        textAnchor="middle"
        fill="var(--night)"
      >
        {value}
      </text>
    </Piece>
  )
}
