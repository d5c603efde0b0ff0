import type { ReactElement } from 'react'
import type { Power } from '../../../shared/games/friendspang/state'
import { Paths } from '../../ui/Paths'
import { HALOS, SCALE_IN_HALO, tileArt } from './art'
import type { Mood } from './faces'

interface FriendProps {
  kind: number | null
  power?: Power | null
  mood?: Mood
  className?: string
  /** Inside another SVG: the cell to stand in, where a cell is 100 units. */
  at?: [column: number, row: number]
}

/** A tile, outside the board's canvas. */
export function Friend({
  kind,
  power = null,
  mood = power ? 'fierce' : 'calm',
  className,
  at,
}: FriendProps): ReactElement {
  const halo = power && HALOS[power]
  const box = at && { x: at[0] * 100 + 5, y: at[1] * 100 + 5, width: 90, height: 90 }
  return (
    <svg className={className} viewBox="0 0 100 100" overflow="visible" aria-hidden {...box}>
      {halo && <Paths parts={halo} />}
      <g transform={halo ? `translate(50 50) scale(${SCALE_IN_HALO}) translate(-50 -50)` : undefined}>
        <Paths parts={tileArt(kind, power, mood)} />
      </g>
    </svg>
  )
}
