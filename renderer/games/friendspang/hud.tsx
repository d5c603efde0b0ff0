import { Flame } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { FriendsPangState } from '../../../shared/games/friendspang/state'
import { useReading } from '../../stage/feed'
import { clockText } from '../../stage/countdown'
import { Gauge } from '../../stage/Gauge'
import type { Mood } from './faces'
import { secondsLeft, urgencyOf, type PangFeed, type Urgency } from './input'
import { Friend } from './Friend'
import './hud.css'

const RUNNER_MOODS: Record<Urgency, Mood> = { easy: 'calm', half: 'surprised', late: 'worried', panic: 'panic' }

const timeUsed = ({ ticksLeft, limitTicks }: FriendsPangState): number => 1 - ticksLeft / limitTicks
export const towardsBomb = ({ gauge, tuning }: FriendsPangState): number => gauge / (tuning.tilesForBomb ?? 1)

/** It fills towards fever, then drains through it. */
function heat({ heat: matches, feverTicks, tuning: { blitz } }: FriendsPangState): number {
  if (!blitz) return 0
  return feverTicks > 0 ? feverTicks / blitz.feverTicks : matches / blitz.matchesForFever
}

export function Timer({ feed }: { feed: PangFeed }): ReactElement {
  const seconds = useReading(feed, () => secondsLeft(feed.state))
  const urgency = useReading(feed, () => urgencyOf(feed.state))
  return (
    <div className="pang-timer own-clock row" data-urgency={urgency}>
      <Gauge feed={feed} read={timeUsed}>
        <span className="pang-runner">
          <Friend kind={1} mood={RUNNER_MOODS[urgency]} />
        </span>
      </Gauge>
      <span className="display" role="timer">
        {clockText(seconds)}
      </span>
    </div>
  )
}

export function BlitzMeters({ feed }: { feed: PangFeed }): ReactElement {
  const { t } = useTranslation()
  const combo = useReading(feed, () => feed.state.combo)
  return (
    <section className="pang-meters card">
      <p className="pang-combo display">
        <b key={combo} className={combo > 1 ? 'pang-combo-on' : ''}>
          {combo}
        </b>
        {t('friendspang.combo')}
      </p>
      <div className="pang-meter pang-heat display">
        <Flame aria-hidden />
        <span>{t('friendspang.fever')}</span>
        <Gauge feed={feed} read={heat} />
      </div>
      <div className="pang-meter display">
        <Friend kind={null} power="bomb" />
        <span>{t('friendspang.powers.bomb')}</span>
        <Gauge feed={feed} read={towardsBomb} />
      </div>
    </section>
  )
}

function moodOf(state: FriendsPangState): Mood {
  if (state.feverTicks > 0) return 'fierce'
  if (state.phase === 'dealing') return 'surprised'
  if (state.phase !== 'playing' || (state.score > 0 && state.idleTicks < 25)) return 'delighted'
  if (state.swaps.some((swap) => swap.isUndoing)) return 'worried'
  return urgencyOf(state) === 'panic' ? 'panic' : 'calm'
}

/** Friends beside the board, who take it all very personally. */
export function Fans({ feed, kinds }: { feed: PangFeed; kinds: readonly number[] }): ReactElement {
  const mood = useReading(feed, () => moodOf(feed.state))
  return (
    <div className="pang-fans" data-mood={mood}>
      {kinds.map((kind) => (
        <span key={kind}>
          <Friend kind={kind} mood={mood} />
        </span>
      ))}
    </div>
  )
}
