import { useRef, type ReactElement, type ReactNode } from 'react'
import { PRESETS } from '../../../shared/games/holymoly/spec'
import { Canvas } from '../../drawing/Canvas'
import { useSquare } from '../../stage/useBoardSize'
import { isYourTurn, type MatchProps } from './match'
import './Board.css'

/** The largest square that fits, with the picture in it and whatever covers it. */
export function Board({
  match,
  highlightId,
  children,
}: {
  match: MatchProps
  highlightId: string | null
  children: ReactNode
}): ReactElement {
  const { sketch, game, youId, countdown } = match
  const area = useRef<HTMLDivElement>(null)
  const sidePx = useSquare(area)
  return (
    <div ref={area} className="board-area">
      {sidePx > 0 && (
        // Covers are sized in em, so they fit a board of any size.
        <div className="board" style={{ width: sidePx, height: sidePx, fontSize: sidePx / 20 }}>
          <Canvas
            {...{ sketch, sidePx, highlightId }}
            turn={game.turn}
            artists={game.players}
            drawerId={isYourTurn(match) && !countdown.isPaused ? youId : null}
            inkBudget={PRESETS[game.preset].inkBudget}
          />
          {children}
        </div>
      )}
    </div>
  )
}
