import { useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { SIZE } from '../../../shared/games/friendspang/grid'
import type { FriendsPangAction, FriendsPangEvent, FriendsPangState } from '../../../shared/games/friendspang/state'
import { useLanguage } from '../../i18n'
import type { BoardProps } from '../../play/contract'
import { useReading } from '../../stage/feed'
import { GameCanvas } from '../../stage/GameCanvas'
import { CursorReader } from './CursorReader'
import { BoardInput } from './input'
import { Scene } from './scene'
import './Board.css'

interface Props extends BoardProps<FriendsPangState, FriendsPangAction, FriendsPangEvent> {
  takesInput?: boolean
  children?: ReactNode
}

export default function Board({ feed, sidePx, takesInput = false, children }: Props): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [input] = useState(() => new BoardInput(feed))
  const [painters] = useState(() => [new Scene(feed, input)] as const)
  const isFever = useReading(feed, () => feed.state.feverTicks > 0)

  useEffect(() => feed.onFrame(() => input.retry()), [feed, input])
  useEffect(() => feed.onEvent((event) => painters[0].hear(event, language)), [feed, painters, language])

  return (
    <div className={`board-frame pang-board ${isFever ? 'pang-board-fever' : ''}`}>
      {sidePx > 0 && (
        <GameCanvas {...{ feed, painters, takesInput, sidePx }} input={input} cells={SIZE} label={t('solo.board')}>
          <CursorReader feed={feed} input={input} />
        </GameCanvas>
      )}
      {children}
    </div>
  )
}
