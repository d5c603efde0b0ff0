import type { ReactElement } from 'react'
import { below, seededRandom } from '../../../shared/random'
import { FRIENDS } from './art'
import type { Mood } from './faces'
import { Friend } from './Friend'
import './Poster.css'

/** Wider than any box it is put in, which then shows its middle. */
const COLUMNS = 19
const MOODS: Mood[] = ['calm', 'calm', 'calm', 'calm', 'blink', 'delighted', 'surprised']

function crowd(rows: number): ReactElement[] {
  const luck = seededRandom('poster')
  return Array.from({ length: rows * COLUMNS }, (_, cell) => {
    const [column, row] = [cell % COLUMNS, Math.floor(cell / COLUMNS)]
    return (
      <g key={cell}>
        {cell % 2 === 0 && <rect x={column * 100} y={row * 100} width={100} height={100} fill="var(--square)" />}
        <g className={cell % 7 === 3 ? 'hopping' : undefined} style={{ animationDelay: `${(cell % 11) * -0.37}s` }}>
          <Friend
            kind={(3 * column + 2 * row + (column >> 2) * row) % FRIENDS.length}
            mood={MOODS[below(luck, MOODS.length)]}
            at={[column, row]}
          />
        </g>
      </g>
    )
  })
}

export function Poster({ rows }: { rows: number }): ReactElement {
  return (
    <svg
      className="poster"
      viewBox={`0 0 ${COLUMNS * 100} ${rows * 100}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      {crowd(rows)}
    </svg>
  )
}
