import type { ReactElement } from 'react'
import { Paths, Piece, type PieceProps } from '../../ui/art/Paths'
import { tileArt } from './art'

export function Tile({ value, at }: PieceProps & { value: number }): ReactElement {
  return (
    <Piece at={at}>
      <Paths parts={tileArt(value)} />
    </Piece>
  )
}
