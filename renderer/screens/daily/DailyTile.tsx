import { Flame } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { streakOf } from '../../../shared/solo/daily'
import { GAME_IDS } from '../../../shared/solo/rules'
import { useLanguage } from '../../i18n'
import { useOwnerQuery } from '../../platform/query'
import { Tile } from '../../ui/controls/Tile'
import { dateOf, useToday } from '../today'
import './DailyTile.css'

export function DailyTile({ onOpen }: { onOpen: () => void }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const today = useToday()
  const attempts = useOwnerQuery('daily.list', null) ?? []
  const played = attempts.filter(({ day }) => day === today).length
  const streak = streakOf(attempts, today)
  return (
    <Tile title={t('daily.name')} text={t('daily.played', { played, boards: GAME_IDS.length })} onOpen={onOpen}>
      <span className="daily-art" aria-hidden>
        <span className="daily-leaf display">
          <small>{dateOf(today).toLocaleDateString(language, { month: 'short' })}</small>
          {dateOf(today).getDate()}
        </span>
        {streak > 0 && (
          <span className="tag">
            <Flame /> {streak}
          </span>
        )}
      </span>
    </Tile>
  )
}
