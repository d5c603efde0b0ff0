import { Flame } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { OwnerOutput } from '../../../shared/protocol/owner'
import { streakOf } from '../../../shared/solo/daily'
import { GAME_IDS } from '../../../shared/solo/rules'
import { useLanguage } from '../../i18n'
import { useOwnerQuery } from '../../platform/query'
import { Tile } from '../../ui/controls/Tile'
import { dateOf, useToday } from '../today'
import './DailyTile.css'

type Attempts = OwnerOutput<'daily.list'>

function Calendar({ attempts }: { attempts: Attempts }): ReactElement {
  const language = useLanguage()
  const today = useToday()
  const streak = streakOf(attempts, today)
  return (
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
  )
}

function PlayedToday({ attempts }: { attempts: Attempts }): string {
  const today = useToday()
  const played = attempts.filter(({ day }) => day === today).length
  return useTranslation().t('daily.played', { played, boards: GAME_IDS.length })
}

export function DailyTile({ onOpen }: { onOpen: () => void }): ReactElement {
  const { t } = useTranslation()
  const attempts = useOwnerQuery('daily.list', null)
  return (
    <Tile title={t('daily.name')} text={attempts && <PlayedToday attempts={attempts} />} onOpen={onOpen}>
      <Calendar attempts={attempts ?? []} />
    </Tile>
  )
}
