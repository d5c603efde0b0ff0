import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Attempt } from '../../../shared/formats/daily'
import { dayOf } from '../../../shared/solo/daily'
import { GAME_IDS } from '../../../shared/solo/rules'
import { useLanguage } from '../../i18n'
import { play } from '../../stage/sound'
import { Button, StepButton } from '../../ui/controls/Button'
import { stepFocus } from '../../ui/controls/Menu'
import { dateOf } from '../today'

const WEEK = [0, 1, 2, 3, 4, 5, 6]

interface CalendarProps {
  attempts: readonly Attempt[]
  today: string
  day: string
  onDay: (day: string) => void
}

/** A month of days, each with a mark for every board played. */
export function Calendar({ attempts, today, day, onDay }: CalendarProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [turned, setTurned] = useState({ from: day, months: 0 })
  const months = turned.from === day ? turned.months : 0
  const dateAt = (date: number): Date => new Date(dateOf(day).getFullYear(), dateOf(day).getMonth() + months, date, 12)
  const first = dateAt(1)
  const dates = Array.from({ length: 31 }, (_, index) => dateAt(index + 1)).filter(
    (date) => date.getMonth() === first.getMonth(),
  )
  const isLatest = dates.some((date) => dayOf(date) >= today)
  const turn = (by: number): void => setTurned({ from: day, months: months + by })

  function choose(chosen: string): void {
    play('press')
    setTurned({ from: chosen, months: 0 })
    onDay(chosen)
  }

  return (
    <section className="calendar card">
      <header className="top-bar">
        <Button look="bare" icon={ChevronLeft} label={t('daily.earlier')} onClick={() => turn(-1)} />
        <h2 className="grow">{first.toLocaleDateString(language, { year: 'numeric', month: 'long' })}</h2>
        <StepButton icon={ChevronRight} label={t('daily.later')} isPossible={!isLatest} onClick={() => turn(1)} />
      </header>
      <div className="calendar-days" onKeyDown={(event) => stepFocus(event, 'button:enabled', WEEK.length)}>
        {WEEK.map((weekday) => (
          <span key={weekday} className="quiet" aria-hidden>
            {dateAt(1 - first.getDay() + weekday).toLocaleDateString(language, { weekday: 'short' })}
          </span>
        ))}
        {dates.map((date) => {
          const each = dayOf(date)
          const played = attempts.filter((attempt) => attempt.day === each)
          const name = date.toLocaleDateString(language, { dateStyle: 'long' })
          return (
            <button
              key={each}
              type="button"
              className={played.some(({ onTheDay }) => onTheDay) ? 'display calendar-kept' : 'display'}
              style={{ gridColumn: date.getDay() + 1 }}
              aria-label={`${name}: ${t('daily.played', { played: played.length, boards: GAME_IDS.length })}`}
              aria-current={each === today && 'date'}
              aria-pressed={each === day}
              tabIndex={each === (months === 0 ? day : dayOf(first)) ? 0 : -1}
              disabled={each > today}
              onClick={() => choose(each)}
            >
              {date.getDate()}
              <span>
                {played.map(({ game }) => (
                  <i key={game} />
                ))}
              </span>
            </button>
          )
        })}
      </div>
    </section>
  )
}
