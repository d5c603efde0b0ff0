import { useEffect, useState, type ReactElement } from 'react'
import type { BoardProps } from '../../play/contract'
import { CELL } from '../../stage/art'
import { GameCanvas } from '../../stage/GameCanvas'
import { Paths } from '../../ui/art/Paths'
import { SLOT } from './art'
import type { BoardInput, Feed2048 } from './input'
import { Scene } from './scene'
import './Board.css'

function Slots({ size }: { size: number }): ReactElement {
  return (
    <svg className="g2048-slots" viewBox={`0 0 ${size * CELL} ${size * CELL}`} aria-hidden>
      {Array.from({ length: size * size }, (_, cell) => (
        <g key={cell} transform={`translate(${(cell % size) * CELL} ${Math.floor(cell / size) * CELL})`}>
          <Paths parts={SLOT} />
        </g>
      ))}
    </svg>
  )
}

type Props = BoardProps<Feed2048> & { input?: BoardInput }

export default function Board({ feed, sidePx, input, takesInput = false, children }: Props): ReactElement {
  const { size } = feed.state
  const [painters] = useState(() => [new Scene(feed)] as const)
  useEffect(() => feed.onEvent((event) => painters[0].hear(event)), [feed, painters])
  return (
    <div className="board-frame g2048-board">
      <Slots size={size} />
      {sidePx > 0 && <GameCanvas {...{ feed, painters, takesInput, sidePx }} input={input} cells={size} />}
      {children}
    </div>
  )
}
