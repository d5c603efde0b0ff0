import type { ReactElement } from 'react'
import type { Power } from '../../../shared/games/friendspang/state'
import { Paths, Piece, type PieceProps } from '../../ui/art/Paths'
import { PosterFrame, type PosterProps } from '../../ui/art/PosterFrame'
import { FRIENDS, HALOS, SCALE_IN_HALO, tileArt } from './art'
import type { Mood } from './faces'

interface FriendProps extends PieceProps {
  kind: number | null
  power?: Power | null
  mood?: Mood
}

export function Friend({ kind, power = null, mood = power ? 'fierce' : 'calm', at }: FriendProps): ReactElement {
  const halo = power && HALOS[power]
  return (
    <Piece at={at}>
      {halo && <Paths parts={halo} />}
      <g transform={halo ? `translate(50 50) scale(${SCALE_IN_HALO}) translate(-50 -50)` : undefined}>
        <Paths parts={tileArt(kind, power, mood)} />
      </g>
    </Piece>
  )
}

const MOODS: Mood[] = ['calm', 'blink', 'calm', 'delighted', 'calm', 'calm', 'surprised']

function friendAt(column: number, row: number): ReactElement {
  const kind = (3 * column + 2 * row + (column >> 2) * row) % FRIENDS.length
  return <Friend kind={kind} mood={MOODS[(column + 3 * row) % MOODS.length]} at={[column, row]} />
}

export function Poster({ rows, columns }: PosterProps): ReactElement {
  return <PosterFrame rows={rows} columns={columns} colours={['night-raised', 'square']} pieceAt={friendAt} />
}
