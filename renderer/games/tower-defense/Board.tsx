import { useEffect, useState, type ReactElement } from 'react'
import { SIZE } from '../../../shared/games/tower-defense/grid'
import type { BoardProps } from '../../play/contract'
import { GameCanvas } from '../../stage/GameCanvas'
import { Ground } from './ground'
import { BoardInput, type DefenseFeed } from './input'
import { Scene } from './scene'
import './Board.css'

type Props = BoardProps<DefenseFeed> & { input?: BoardInput }

export default function Board({ feed, sidePx, input, takesInput = false, children }: Props): ReactElement {
  const [painters] = useState(
    () => [new Ground(feed), new Scene(feed, input ?? new BoardInput(feed, () => undefined))] as const,
  )
  useEffect(() => feed.onEvent((event) => painters[1].hear(event)), [feed, painters])
  return (
    <div className="board-frame td-board">
      {sidePx > 0 && <GameCanvas {...{ feed, painters, takesInput, sidePx }} input={input} cells={SIZE} />}
      {children}
    </div>
  )
}
