import type { TFunction } from 'i18next'
import { useEffect, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useCountdown } from '../../stage/countdown'
import { play } from '../../stage/sound'
import { drawerOf, isYourTurn, type MatchProps } from './match'
import { dayName, namesOf } from './wording'
import './Header.css'

const URGENT_SECONDS = 3

function titleOf(t: TFunction, { game, youId }: MatchProps): string {
  const { name } = game.phase
  const drawerId = drawerOf(game)
  if (drawerId === youId) return t('holymoly.titles.yourTurn')
  if (drawerId !== null) return t('holymoly.titles.drawing', { name: namesOf(game.players, [drawerId]) })
  if (name === 'role') return t(game.card ? 'holymoly.titles.role' : 'holymoly.titles.roleWatching')
  return t(`holymoly.titles.${name === 'vote' || name === 'guess' || name === 'result' ? name : 'talk'}`)
}

export function Header({ match, controls }: { match: MatchProps; controls: ReactNode }): ReactElement {
  const { t } = useTranslation()
  const { phase, day, days, durationMs, turn } = match.game
  // The handshake's own clock is not the players' business.
  const isTimed = phase.name !== 'handshake'
  const remainingMs = useCountdown(match.countdown, (ms) => (isTimed ? ms : durationMs))
  const seconds = Math.ceil(remainingMs / 1000)
  const isUrgent = seconds <= URGENT_SECONDS && (isYourTurn(match) || phase.name === 'vote' || phase.name === 'guess')

  useEffect(() => {
    if (isUrgent && seconds > 0) play('tick')
  }, [isUrgent, seconds])

  return (
    <header className={isUrgent ? 'match-head match-urgent' : 'match-head'}>
      <div className="top-bar">
        <div className="match-title grow">
          <p className="quiet">{t('holymoly.dayOf', { name: dayName(t, day), day, days })}</p>
          <h1 className="one-line" aria-live="polite">
            {titleOf(t, match)}
          </h1>
        </div>
        <p className="match-seconds display" role="timer" aria-label={t('holymoly.secondsLeft')}>
          {isTimed && seconds}
        </p>
        {controls}
      </div>
      <div className="meter">
        <i key={turn} style={{ transform: `translateX(${(remainingMs / durationMs - 1) * 100}%)` }} />
      </div>
    </header>
  )
}
