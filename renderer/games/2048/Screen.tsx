import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { rankOf } from '../../../shared/games/2048/lines'
import { goalOf } from '../../../shared/games/2048/state'
import type { ScreenProps } from '../../play/contract'
import { useFeedEvents, useReading } from '../../stage/feed'
import { useGameKeys } from '../../stage/keys'
import { play, playRising, type Sound } from '../../stage/sound'
import { useBoardSize } from '../../stage/useBoardSize'
import { ScoreCard } from '../../ui/scores/ScoreCard'
import { WinPrompt } from '../../ui/scores/WinPrompt'
import { Adviser } from './adviser'
import Board from './Board'
import { BoardReader } from './BoardReader'
import { BoardInput, UNDO_KEY, type Feed2048 } from './input'
import { Assists, Gain, Goal, HintArrow, Pad } from './hud'
import './Screen.css'

const SOUNDS = { slid: 'swish', undone: 'shuffle', hinted: 'sparkle', won: 'fever' } satisfies Record<string, Sound>

export default function Screen(props: ScreenProps<Feed2048>): ReactElement {
  const { feed, takesInput, best, controls, overlay, onTakeBack } = props
  const { t } = useTranslation()
  const { size, deal } = feed.state
  const [room, sidePx, style] = useBoardSize(size)
  const [adviser] = useState(() => new Adviser())
  const [input] = useState(() => new BoardInput(feed, adviser.advise))
  const isCelebrating = useReading(feed, () => input.isCelebrating)
  const isAssisted = useReading(feed, () => feed.state.isAssisted)

  useEffect(() => adviser.close, [adviser])
  useFeedEvents(feed, (event) => {
    if (event.type === 'won') input.celebrate(true)
    if (event.type === 'slid' && event.points !== 0) playRising('pop', rankOf(event.points) - 2)
    else play(SOUNDS[event.type])
  })
  useGameKeys(({ code, repeat }) => {
    if (code !== UNDO_KEY || repeat || !onTakeBack) return false
    onTakeBack()
    return true
  })

  const panel = { feed, input, takesInput: takesInput && !isCelebrating }
  return (
    <div className="g2048 flanked" style={style}>
      <h1 className="play-title">
        {t('2048.name')} <small className="tag">{t(`2048.deals.${deal}.name`)}</small>
      </h1>
      <div className="g2048-controls">{controls}</div>
      <div className="g2048-left stack">
        <ScoreCard feed={feed} read={() => feed.state.score} best={isAssisted ? undefined : best} />
        <Gain feed={feed} />
        <Goal {...panel} />
      </div>
      <div ref={room} className="board-room">
        <Board {...{ feed, sidePx, input, takesInput }}>
          <BoardReader feed={feed} />
          <HintArrow feed={feed} />
          {takesInput && isCelebrating && (
            <WinPrompt
              title={t('2048.youWin')}
              text={t('2048.winText', { goal: goalOf(feed.state) })}
              goOn={{ name: t('2048.goOn'), choose: () => input.celebrate(false) }}
              retire={{ name: t('2048.retire'), choose: () => feed.act({ type: 'retire' }) }}
            />
          )}
          {overlay}
        </Board>
      </div>
      <div className="g2048-right stack">
        {feed.allowsAssists && <Assists {...panel} onTakeBack={onTakeBack} />}
        <Pad {...panel} />
      </div>
    </div>
  )
}
