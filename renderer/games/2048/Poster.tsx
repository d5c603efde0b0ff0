import type { ReactElement } from 'react'
import { PosterFrame, type PosterProps } from '../../ui/art/PosterFrame'
import { Tile } from './Tile'

const VALUES = [2, 8, 32, 4, 128, 16, 1024, 2, 64, 256, 512, 2048, 4]

function tileAt(column: number, row: number): ReactElement {
  return <Tile value={VALUES[(column + 6 + 8 * row) % VALUES.length] ?? 2} at={[column, row]} />
}

export default function Poster({ rows, columns }: PosterProps): ReactElement {
  return <PosterFrame rows={rows} columns={columns} colours={['night-raised', 'night-raised']} pieceAt={tileAt} />
}
