import type { ReactElement, ReactNode } from 'react'
import { CELL } from '../../stage/art'
import './PosterFrame.css'

/** Pieces are laid out this wide, and a box shows the middle. */
const POSTER_COLUMNS = 19

export interface PosterProps {
  rows: number
  /** How many of the middle columns can show. Pieces outside them are left out. */
  columns?: number
}

interface PosterFrameProps extends PosterProps {
  /** The chequerboard's two tokens. */
  colours: [string, string]
  /** Between the board and its pieces. */
  scenery?: ReactNode
  pieceAt: (column: number, row: number) => ReactNode
}

const placeOf = (cell: number): [number, number] => [cell % POSTER_COLUMNS, Math.floor(cell / POSTER_COLUMNS)]

/** A stretch of a game's board that fills its parent, where a piece hops now and then. */
export function PosterFrame(props: PosterFrameProps): ReactElement {
  const { rows, columns = POSTER_COLUMNS, colours, scenery, pieceAt } = props
  const cells = Array.from({ length: rows * POSTER_COLUMNS }, (_, cell) => placeOf(cell))
  const squares = cells.map(([column, row], cell) =>
    cell % 2 ? '' : `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`,
  )
  return (
    <svg
      className="poster"
      style={{ background: `var(--${colours[0]})` }}
      viewBox={`0 0 ${POSTER_COLUMNS * CELL} ${rows * CELL}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
    >
      <path d={squares.join('')} fill={`var(--${colours[1]})`} />
      {scenery}
      {cells.map(
        ([column, row], cell) =>
          Math.abs(2 * column + 1 - POSTER_COLUMNS) < columns && (
            <g
              key={cell}
              className={cell % 7 === 3 ? 'hopping' : undefined}
              style={{ animationDelay: `${(cell % 11) * -0.37}s` }}
            >
              {pieceAt(column, row)}
            </g>
          ),
      )}
    </svg>
  )
}
