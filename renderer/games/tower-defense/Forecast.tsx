import type { TFunction } from 'i18next'
import { Gift } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Wave } from '../../../shared/games/tower-defense/state'
import { comingWaves } from '../../../shared/games/tower-defense/waves'
import { useReading } from '../../stage/feed'
import { useJustChanged } from '../../ui/controls/useJustChanged'
import { showToast } from '../../ui/notices/Toasts'
import type { DefenseFeed } from './input'
import { EnemyPiece } from './pieces'

/** What to know about a stage before it comes. */
export const hintFor = (t: TFunction, { kind, trick }: Wave): string =>
  t(trick ? `tower-defense.tricks.${trick}.text` : `tower-defense.hints.${kind}`)

/** Up to `count` of an Expedition's coming stages, with a mark on each that a perk follows. A press tells of one. */
export function Forecast({ feed, count }: { feed: DefenseFeed; count: number }): ReactElement {
  const { t } = useTranslation()
  const stage = useReading(feed, () => feed.state.stage)
  return (
    <ol className="td-forecast display" aria-label={t('tower-defense.coming')}>
      {comingWaves(feed.state, count).map((wave, ahead) => {
        const number = stage + 1 + ahead
        const name = t(`tower-defense.kinds.${wave.kind}`)
        const words = `${name}: ${hintFor(t, wave)}`
        return (
          <li key={number}>
            <button type="button" tabIndex={-1} title={words} data-kind={wave.kind} onClick={() => showToast(words)}>
              <EnemyPiece kind={wave.kind} />
              {number}
              <span className="unseen"> {name}</span>
              {number % feed.state.tuning.expedition.perkEvery === 0 && <Gift aria-hidden />}
            </button>
          </li>
        )
      })}
    </ol>
  )
}

const WARNING_MS = 6000

/** On a phone, which has no room for it beside the board: the hint for a boss or a stranger, as the stage before starts. */
export function Warning({ feed, met }: { feed: DefenseFeed; met: readonly string[] }): ReactElement | null {
  const { t } = useTranslation()
  const stage = useReading(feed, () => feed.state.stage)
  const isEarly = useJustChanged(stage, 0, WARNING_MS)
  const [next] = isEarly ? comingWaves(feed.state, 1) : []
  if (!next || (!next.trick && met.includes(next.kind))) return null
  return (
    <p className="td-warning" role="status">
      {t('tower-defense.nextIs', { kind: t(`tower-defense.kinds.${next.kind}`), hint: hintFor(t, next) })}
    </p>
  )
}
