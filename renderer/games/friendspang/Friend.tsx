import type { ReactElement } from 'react'
import type { Power } from '../../../shared/games/friendspang/state'
import { Paths, Piece, type PieceProps } from '../../ui/art/Paths'
import { HALOS, SCALE_IN_HALO, tileArt } from './art'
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
