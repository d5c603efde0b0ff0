import { useMemo, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useLanguage } from '../../i18n'
import { useSnapshot } from '../../stage/feed'
import type { PanelProps } from './CommandButton'
import { TowerPiece } from './pieces'

const MOST_SHOWN = 5

/** The towers that have dealt most, as many as there is room for. Pointing at one shows it on the board. */
export function Leaders({ feed, input }: PanelProps): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const language = useLanguage()
  // Such as 12K, which also spares the page a change at every hit.
  const roughly = useMemo(() => new Intl.NumberFormat(language, { notation: 'compact' }), [language])
  const leaders = useSnapshot(feed, () =>
    [...feed.state.towers]
      .sort((a, b) => b.damageDealt - a.damageDealt)
      .slice(0, MOST_SHOWN)
      .map(({ cell, type, grade, damageDealt }) => ({ cell, type, grade, dealt: roughly.format(damageDealt) })),
  )
  return (
    <section className="td-leaders td-extra card">
      <h2>{t('figures.dealt')}</h2>
      <ol>
        {leaders.map(({ cell, type, grade, dealt }) => (
          <li key={cell} onPointerEnter={() => input.pointAt(cell)} onPointerLeave={() => input.leave()}>
            <TowerPiece type={type} grade={grade} />
            <span className="grow quiet">{t('tower', { type: t(`types.${type}`), grade })}</span>
            {dealt}
          </li>
        ))}
      </ol>
    </section>
  )
}
