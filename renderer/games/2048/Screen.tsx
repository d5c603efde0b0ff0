import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { goalOf, type Action2048, type Event2048, type State2048 } from '../../../shared/games/2048/state'
import type { ScreenProps } from '../../play/contract'
import { CELL } from '../../stage/cell'
import { useReading } from '../../stage/feed'
import { GameCanvas } from '../../stage/GameCanvas'
import { useBoardSize } from '../../stage/useBoardSize'
import { Paths } from '../../ui/Paths'
import { ScoreCard } from '../../ui/ScoreCard'
import { WinPrompt } from '../../ui/WinPrompt'
import { Adviser } from './adviser'
import { SLOT } from './art'
import { BoardReader } from './BoardReader'
import { Hand } from './hand'
import { Assists, Gain, Goal, HintArrow, Pad } from './hud'
import { Scene } from './scene'
import { useSounds } from './sounds'
import './Screen.css'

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

export default function Screen(props: ScreenProps<State2048, Action2048, Event2048>): ReactElement {
  const { feed, takesInput, best, controls, overlay } = props
  const { t } = useTranslation()
  const { size, deal } = feed.state
  const [room, sidePx, style] = useBoardSize(size)
  const [adviser] = useState(() => new Adviser())
  const [hand] = useState(() => new Hand(feed, adviser.advise))
  const [painters] = useState(() => [new Scene(feed)] as const)
  const isCelebrating = useReading(feed, () => hand.isCelebrating)
  const isAssisted = useReading(feed, () => feed.state.isAssisted)

  useEffect(() => adviser.close, [adviser])
  useEffect(
    () =>
      feed.onEvent((event) => {
        painters[0].hear(event)
        if (event.type === 'won') hand.celebrate(true)
      }),
    [feed, painters, hand],
  )
  useSounds(feed)

  const panel = { feed, hand, takesInput: takesInput && !isCelebrating }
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
        <div className="board-frame">
          <Slots size={size} />
          {sidePx > 0 && (
            <GameCanvas {...{ feed, painters, takesInput, sidePx }} input={hand} cells={size} label={t('solo.board')} />
          )}
          <BoardReader feed={feed} />
          <HintArrow feed={feed} />
          {takesInput && isCelebrating && (
            <WinPrompt
              title={t('2048.youWin')}
              text={t('2048.winText', { goal: goalOf(feed.state) })}
              goOn={{ name: t('2048.goOn'), choose: () => hand.celebrate(false) }}
              retire={{ name: t('2048.retire'), choose: () => feed.act({ type: 'retire' }) }}
            />
          )}
          {overlay}
        </div>
      </div>
      <div className="g2048-right stack">
        <Assists {...panel} />
        <Pad {...panel} />
      </div>
    </div>
  )
}
