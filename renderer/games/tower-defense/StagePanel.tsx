import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { TICKS_PER_SECOND } from '../../../shared/formats/run'
import { bossOf, danger, fullTicks } from '../../../shared/games/tower-defense/stages'
import type { TowerDefenseState } from '../../../shared/games/tower-defense/state'
import { lastStage } from '../../../shared/games/tower-defense/waves'
import { clockText } from '../../stage/countdown'
import { useReading } from '../../stage/feed'
import { Gauge } from '../../stage/Gauge'
import { Piece } from '../../ui/art/Paths'
import { HEART } from './art'
import type { DefenseFeed } from './input'
import { EnemyPiece, Gold } from './pieces'

const timeUsed = (state: TowerDefenseState): number => 1 - state.ticksLeft / fullTicks(state)

export function StageClock({ feed }: { feed: DefenseFeed }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const stage = useReading(feed, () => feed.state.stage)
  const last = useReading(feed, () => lastStage(feed.state))
  const seconds = useReading(feed, () => Math.ceil(feed.state.ticksLeft / TICKS_PER_SECOND))
  const isBoss = useReading(feed, () => bossOf(feed.state) !== undefined)
  return (
    <section className="td-clock card" data-alarm={isBoss || undefined}>
      <h2>{stage === 0 ? t('getReady') : t(stage > last ? 'stage' : 'stageOf', { stage, last })}</h2>
      <span className="display" role="timer">
        {clockText(seconds)}
      </span>
      <Gauge feed={feed} read={timeUsed} />
    </section>
  )
}

export function Purse({ feed }: { feed: DefenseFeed }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const { map } = feed.state
  const limit = useReading(feed, () => feed.state.limit)
  const gold = useReading(feed, () => feed.state.gold)
  const count = useReading(feed, () =>
    map === 'loop' ? feed.state.enemies.live.length : Math.max(0, limit - feed.state.leaks),
  )
  const isAlarming = useReading(feed, () => danger(feed.state) >= 0.7)
  return (
    <section className="td-purse card display" data-alarm={isAlarming || undefined}>
      <p role="img" aria-label={t('goldIs', { gold })}>
        <Gold>{t('number', { value: gold })}</Gold>
      </p>
      <p role="img" aria-label={t(map === 'loop' ? 'enemiesAre' : 'livesAre', { value: count, limit })}>
        {map === 'loop' ? <EnemyPiece kind="plain" /> : <Piece parts={HEART} />}
        <b>{count}</b>
        <small>/ {limit}</small>
      </p>
    </section>
  )
}
