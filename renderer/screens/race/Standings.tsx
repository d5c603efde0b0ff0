import { Flag } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLanguage } from '../../i18n/useLanguage'
import { Ghost } from '../../ui/Ghost'
import type { LivePlacing } from './live'
import './Standings.css'

interface StandingsProps {
  players: readonly LivePlacing[]
  youId?: string
  className?: string
  /** Goes before a player's points. */
  detail?: (player: LivePlacing) => ReactNode
}

export function Standings({ players, youId, className = '', detail }: StandingsProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  return (
    <ol className={`places ${className}`} aria-label={t('holymoly.end.standings')}>
      {players.map((player) => (
        <li key={player.id} aria-current={player.id === youId || undefined}>
          <span className="places-place display">{player.place}</span>
          <Ghost colour={player.colour} mood={player.left ? 'sleepy' : player.place === 1 ? 'happy' : 'boo'} />
          <bdi className="display one-line grow">{player.name}</bdi>
          {player.left && <span className="tag warn">{t('holymoly.end.left')}</span>}
          {player.over && !player.left && <Flag role="img" aria-label={t('race.finished')} />}
          {detail?.(player)}
          <span className="places-points display">{player.points.toLocaleString(language)}</span>
        </li>
      ))}
    </ol>
  )
}
