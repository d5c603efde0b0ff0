import { Check } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { goalsOf, type Goal } from '../../../shared/games/friendspang/journey'
import { textOf } from '../../i18n'
import { useReading, useSnapshot } from '../../stage/feed'
import { Gauge } from '../../stage/Gauge'
import { Piece } from '../../ui/art/Paths'
import { Stars } from '../../ui/scores/Stars'
import { FRIENDS } from './art'
import { Friend } from './Friend'
import { towardsBomb } from './hud'
import type { PangFeed } from './input'
import { ICE, THINGS } from './things'
import './journey.css'

const FEW_MOVES = 5

/** In the clock's place: the moves, and how the score stands for stars. */
export function Moves({ feed }: { feed: PangFeed }): ReactElement {
  const { t } = useTranslation()
  const count = useReading(feed, () => feed.state.journey?.movesLeft ?? 0)
  const thresholds = feed.state.journey?.stars ?? []
  const stars = useReading(feed, () => 1 + thresholds.filter((needed) => feed.state.score >= needed).length)
  return (
    <div className="pang-timer pang-moves row">
      <p className={count <= FEW_MOVES ? 'display pang-few' : 'display'}>
        <b key={count}>{count}</b> {t('friendspang.journey.moves', { count })}
      </p>
      <Gauge feed={feed} read={({ score }) => Math.min(1, score / (thresholds.at(-1) ?? 1))} />
      <Stars count={stars} />
    </div>
  )
}

function GoalRow({ goal }: { goal: Goal }): ReactElement {
  const { t } = useTranslation()
  const friend = goal.of === 'friend' ? FRIENDS[goal.kind] : undefined
  const name = friend && t(`friendspang.friends.${friend.name}`)
  return (
    <li className="display">
      {goal.of === 'friend' ? (
        <Friend kind={goal.kind} />
      ) : (
        <Piece parts={goal.of === 'ice' ? ICE[0] : THINGS[goal.of]} />
      )}
      <small>{t(`friendspang.journey.goals.${goal.of}`, { name })}</small>
      <b key={goal.left}>{goal.left > 0 ? goal.left : <Check aria-label={t('match.done')} />}</b>
    </li>
  )
}

/** What is left to do, and the one line that a stage teaches. */
export function Goals({ feed, number }: { feed: PangFeed; number: number }): ReactElement {
  const { t } = useTranslation()
  const goals = useSnapshot(feed, () => (feed.state.journey ? goalsOf(feed.state, feed.state.journey) : []))
  const tip = textOf(t, `friendspang.journey.tips.${number}`)
  return (
    <section className="pang-goals card">
      <h2>{t('solo.stage', { number })}</h2>
      <ul aria-label={t('friendspang.journey.goal')}>
        {goals.map((goal, index) => (
          <GoalRow key={index} goal={goal} />
        ))}
      </ul>
      <div className="pang-meter display">
        <Friend kind={null} power="bomb" />
        <span>{t('friendspang.powers.bomb')}</span>
        <Gauge feed={feed} read={towardsBomb} />
      </div>
      {tip && <p>{tip}</p>}
    </section>
  )
}
