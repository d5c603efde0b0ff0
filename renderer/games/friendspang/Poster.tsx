import type { ReactElement } from 'react'
import { PosterFrame, type PosterProps } from '../../ui/art/PosterFrame'
import { FRIENDS } from './art'
import type { Mood } from './faces'
import { Friend } from './Friend'

const MOODS: Mood[] = ['calm', 'blink', 'calm', 'delighted', 'calm', 'calm', 'surprised']

function friendAt(column: number, row: number): ReactElement {
  const kind = (3 * column + 2 * row + (column >> 2) * row) % FRIENDS.length
  return <Friend kind={kind} mood={MOODS[(column + 3 * row) % MOODS.length]} at={[column, row]} />
}

export default function Poster({ rows, columns }: PosterProps): ReactElement {
  return <PosterFrame rows={rows} columns={columns} colours={['night-raised', 'square']} pieceAt={friendAt} />
}
