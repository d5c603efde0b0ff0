import { useRef, type CSSProperties, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { SIZE } from '../../../shared/games/friendspang/grid'
import type { FriendsPangAction, FriendsPangEvent, FriendsPangState } from '../../../shared/games/friendspang/state'
import { useReading, type ScreenProps } from '../../play/contract'
import { useSquare } from '../../stage/useSquare'
import { Board } from './Board'
import { BlitzMeters, Callout, Fans, Score, Timer } from './hud'
import { useSounds } from './sounds'
import './Screen.css'

export default function Screen(
  props: ScreenProps<FriendsPangState, FriendsPangAction, FriendsPangEvent>,
): ReactElement {
  const { feed, takesInput, best, controls, overlay } = props
  const { t } = useTranslation()
  const area = useRef<HTMLDivElement>(null)
  const sidePx = Math.floor(useSquare(area) / SIZE) * SIZE
  const isFever = useReading(feed, () => feed.state.feverTicks > 0)
  const isBlitz = feed.state.tuning.blitz !== null
  useSounds(feed)

  return (
    <div
      className={`pang ${takesInput ? 'pang-live' : ''} ${isFever ? 'pang-fever' : ''}`}
      style={{ '--side': `${sidePx}px` } as CSSProperties}
    >
      <h1 className="pang-title">
        {t('friendspang.name')}{' '}
        <small className="tag">{t(`friendspang.modes.${isBlitz ? 'blitz' : 'classic'}.name`)}</small>
      </h1>
      <Timer feed={feed} />
      <div className="pang-controls top-bar">{controls}</div>
      <div className="pang-left stack">
        <Score feed={feed} best={best} />
        <Fans feed={feed} kinds={[0, 6]} />
      </div>
      <div ref={area} className="pang-area">
        <div className="pang-board">
          {sidePx > 0 && <Board feed={feed} sidePx={sidePx} takesInput={takesInput} />}
          <Callout feed={feed} />
          {overlay}
        </div>
      </div>
      <div className="pang-right stack">
        {isBlitz && <BlitzMeters feed={feed} />}
        <Fans feed={feed} kinds={[2, 7]} />
      </div>
    </div>
  )
}
