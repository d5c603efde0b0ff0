import type { TFunction } from 'i18next'
import { Gift } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { TICKS_PER_SECOND } from '../../../shared/formats/run'
import { fullTicks } from '../../../shared/games/tower-defense/stages'
import type { Wave } from '../../../shared/games/tower-defense/state'
import { comingWaves } from '../../../shared/games/tower-defense/waves'
import { useReading, useSnapshot } from '../../stage/feed'
import type { DefenseFeed } from './input'
import { EnemyPiece } from './pieces'

/** What to know about a stage before it comes. */
export const hintFor = (t: TFunction, { kind, trick }: Wave): string =>
  t(trick ? `tower-defense.tricks.${trick}.text` : `tower-defense.hints.${kind}`)

/** Up to `count` of an Expedition's coming stages, with a mark on each that a perk follows. */
export function Forecast({ feed, count }: { feed: DefenseFeed; count: number }): ReactElement {
  const { t } = useTranslation()
  const stage = useReading(feed, () => feed.state.stage)
  return (
    <ol className="td-forecast display" aria-label={t('tower-defense.coming')}>
      {comingWaves(feed.state, count).map((wave, ahead) => {
        const number = stage + 1 + ahead
        const name = t(`tower-defense.kinds.${wave.kind}`)
        return (
          <li key={number} title={`${name}: ${hintFor(t, wave)}`} data-kind={wave.kind}>
            <EnemyPiece kind={wave.kind} />
            {number}
            <span className="unseen"> {name}</span>
            {number % feed.state.tuning.expedition.perkEvery === 0 && <Gift aria-hidden />}
          </li>
        )
      })}
    </ol>
  )
}

const WARNING_TICKS = 6 * TICKS_PER_SECOND

/** On a phone, which has no room for it beside the board: the hint for a boss or a stranger, as the stage before starts. */
export function Warning({ feed, met }: { feed: DefenseFeed; met: readonly string[] }): ReactElement | null {
  const { t } = useTranslation()
  const next = useSnapshot(feed, () => {
    const { state } = feed
    const isEarly = state.stage > 0 && fullTicks(state) - state.ticksLeft < WARNING_TICKS
    return (isEarly && comingWaves(state, 1)[0]) || null
  })
  if (!next || (!next.trick && met.includes(next.kind))) return null
  return (
    <p className="td-warning" role="status">
      {t('tower-defense.nextIs', { kind: t(`tower-defense.kinds.${next.kind}`), hint: hintFor(t, next) })}
    </p>
  )
}
