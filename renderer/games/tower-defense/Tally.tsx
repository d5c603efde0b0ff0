import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { TowerDefenseState } from '../../../shared/games/tower-defense/state'
import { unlockedBy } from '../../../shared/games/tower-defense/unlocks'
import type { TallyProps } from '../../play/contract'
import { TYPE_COLOURS } from './art'
import { TowerPiece } from './pieces'

/** What each type of tower dealt in all, and any that this game has unlocked. */
export function Tally({ state: { deck, dealt }, progress }: TallyProps<TowerDefenseState>): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const [had] = useState(unlockedBy(progress).length)
  const unlocked = unlockedBy(progress).slice(had)
  const types = [...deck].sort((a, b) => dealt[b] - dealt[a])
  const most = Math.max(1, ...Object.values(dealt))
  return (
    <div className="td-tally display">
      <ul aria-label={t('figures.dealt')}>
        {types.map((type) => (
          <li key={type}>
            <TowerPiece type={type} />
            <span>{t(`types.${type}`)}</span>
            <i style={{ width: `${(100 * dealt[type]) / most}%`, background: `var(--${TYPE_COLOURS[type]})` }} />
            <b>{t('number', { value: dealt[type] })}</b>
          </li>
        ))}
      </ul>
      {unlocked.length > 0 && (
        <p className="tag good" role="status">
          {unlocked.map((type) => (
            <TowerPiece key={type} type={type} />
          ))}
          {t('deck.unlocked', { names: unlocked.map((type) => t(`types.${type}`)).join(', ') })}
        </p>
      )}
    </div>
  )
}
