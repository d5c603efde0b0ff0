import { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { SIZE } from '../../../shared/games/tower-defense/grid'
import type {
  TowerDefenseAction,
  TowerDefenseEvent,
  TowerDefenseState,
} from '../../../shared/games/tower-defense/state'
import type { BoardProps } from '../../play/contract'
import { GameCanvas } from '../../stage/GameCanvas'
import { Ground } from './ground'
import { BoardInput } from './input'
import { Scene } from './scene'
import './Board.css'

interface Props extends BoardProps<TowerDefenseState, TowerDefenseAction, TowerDefenseEvent> {
  input?: BoardInput
  takesInput?: boolean
  children?: ReactNode
}

export default function Board({ feed, sidePx, input, takesInput = false, children }: Props): ReactElement {
  const { t } = useTranslation()
  const [painters] = useState(
    () => [new Ground(feed), new Scene(feed, input ?? new BoardInput(feed, () => undefined))] as const,
  )
  useEffect(() => feed.onEvent((event) => painters[1].hear(event)), [feed, painters])
  return (
    <div className="board-frame td-board">
      {sidePx > 0 && (
        <GameCanvas {...{ feed, painters, takesInput, sidePx }} input={input} cells={SIZE} label={t('solo.board')} />
      )}
      {children}
    </div>
  )
}
