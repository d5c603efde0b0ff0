import type { ReactElement } from 'react'
import { Piece, type PieceProps } from '../../ui/art/Paths'
import { tileArt } from './art'

export function Tile({ value, at }: PieceProps & { value: number }): ReactElement {
  return <Piece at={at} parts={tileArt(value)} />
}
