import type { ReactElement } from 'react'
import { Paths } from '../../ui/Paths'
import { Piece, type PieceProps } from '../../ui/Piece'
import { tileArt } from './art'

export function Tile({ value, at }: PieceProps & { value: number }): ReactElement {
  return (
    <Piece at={at}>
      <Paths parts={tileArt(value)} />
    </Piece>
  )
}
