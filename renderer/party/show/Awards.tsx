import type { CSSProperties, ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { AwardView } from '../../../shared/protocol/events'
import { textOf } from '../../i18n'
import { Avatar } from '../../ui/art/Avatar'
import './show.css'

export function Awards({ awards }: { awards: readonly AwardView[] }): ReactElement | null {
  const { t } = useTranslation()
  if (awards.length === 0) return null
  return (
    <ul className="awards" aria-label={t('show.awards')}>
      {awards.map(({ game, name, figure, players }, index) => (
        <li key={`${game} ${name}`} style={{ '--order': index } as CSSProperties}>
          <h3>{textOf(t, `${game}.awards.${name}.title`)}</h3>
          <div className="top-bar">
            {players.map((player) => (
              <Avatar key={player.id} of={player} mood="happy" />
            ))}
            <bdi className="display one-line">{players.map((player) => player.name).join(', ')}</bdi>
          </div>
          <small>{textOf(t, `${game}.awards.${name}.figure`, { count: figure })}</small>
        </li>
      ))}
    </ul>
  )
}
