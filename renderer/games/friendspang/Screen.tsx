import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { SIZE } from '../../../shared/games/friendspang/grid'
import type { FriendsPangEvent } from '../../../shared/games/friendspang/state'
import type { ScreenProps } from '../../play/contract'
import { Callout } from '../../stage/Callout'
import { useReading } from '../../stage/feed'
import { useBoardSize } from '../../stage/useBoardSize'
import { ScoreCard } from '../../ui/scores/ScoreCard'
import Board from './Board'
import { BlitzMeters, Fans, Timer } from './hud'
import type { PangFeed } from './input'
import { Goals, Moves } from './journey'
import { useSounds } from './sounds'
import './Screen.css'

export default function Screen({ feed, takesInput, best, controls, overlay }: ScreenProps<PangFeed>): ReactElement {
  const { t } = useTranslation()
  const [room, sidePx, style] = useBoardSize(SIZE)
  const isFever = useReading(feed, () => feed.state.feverTicks > 0)
  const isBlitz = feed.state.tuning.blitz !== null
  const number = feed.state.journey?.number

  useSounds(feed)

  function wordFor({ type }: FriendsPangEvent): string | null {
    // With nothing left to play out, the game's last word follows at once.
    const isLingering = type === 'timeUp' && (!feed.state.isSettled || feed.state.tiles.some((tile) => tile.power))
    return isLingering || type === 'started' || type === 'redealt' || type === 'fever' || type === 'goalMet'
      ? t(`friendspang.calls.${type}`)
      : null
  }

  return (
    <div className={`pang flanked ${takesInput ? 'pang-live' : ''} ${isFever ? 'pang-fever' : ''}`} style={style}>
      <h1 className="play-title">
        {t('friendspang.name')}{' '}
        <small className="tag">
          {number ? t('solo.stage', { number }) : t(`friendspang.modes.${isBlitz ? 'blitz' : 'classic'}.name`)}
        </small>
      </h1>
      {number ? <Moves feed={feed} /> : <Timer feed={feed} />}
      <div className="pang-controls">{controls}</div>
      <div className="pang-left stack">
        <ScoreCard feed={feed} read={() => feed.state.score} best={best} />
        <Fans feed={feed} kinds={[0, 6]} />
      </div>
      <div ref={room} className="board-room">
        <Board {...{ feed, sidePx, takesInput }}>
          <Callout feed={feed} wordFor={wordFor} />
          {overlay}
        </Board>
      </div>
      <div className="pang-right stack">
        {isBlitz && <BlitzMeters feed={feed} />}
        {number && <Goals {...{ feed, number }} />}
        <Fans feed={feed} kinds={[2, 7]} />
      </div>
    </div>
  )
}
