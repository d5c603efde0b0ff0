import { useEffect, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useCountdown, type Countdown } from '../stage/countdown'
import { play } from '../stage/sound'
import './MatchHeader.css'

interface MatchHeaderProps {
  caption: string
  title: string
  step: { turn: number; durationMs: number }
  /** Null in a step whose clock is not the players' business. */
  countdown: Countdown | null
  /** For how many last seconds the clock hurries this player. */
  urgentSeconds?: number
  controls: ReactNode
  /** What is to be drawn or guessed. */
  children?: ReactNode
}

export function MatchHeader(props: MatchHeaderProps): ReactElement {
  const { caption, title, step, countdown, urgentSeconds = 0, controls, children } = props
  const { t } = useTranslation()
  const remainingMs = useCountdown(countdown ?? { remainingMs: step.durationMs, at: 0, isPaused: true }, (ms) => ms)
  const seconds = Math.ceil(remainingMs / 1000)
  const isUrgent = urgentSeconds > 0 && seconds <= urgentSeconds

  useEffect(() => {
    if (isUrgent && seconds > 0) play('tick')
  }, [isUrgent, seconds])

  return (
    <header className={`match-head ${isUrgent ? 'match-urgent' : ''} ${children ? 'match-head-subject' : ''}`}>
      <div className="match-title">
        <p className="quiet one-line">{caption}</p>
        <h1 className="one-line" aria-live="polite">
          {title}
        </h1>
      </div>
      {children && <div className="match-subject card">{children}</div>}
      <p className="match-seconds display" role="timer" aria-label={t('match.secondsLeft')}>
        {countdown && seconds}
      </p>
      <div className="match-controls top-bar">{controls}</div>
      <div className="meter">
        <i
          key={step.turn}
          style={{ transform: `translateX(${Math.min(0, remainingMs / step.durationMs - 1) * 100}%)` }}
        />
      </div>
    </header>
  )
}
