import { useEffect, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RaceView } from '../../../shared/games/race/state'
import { clockText, useCountdown } from '../../stage/countdown'
import { play } from '../../stage/sound'
import { useStandings, type RaceProps } from './live'

const URGENT_SECONDS = 5

export function useSecondsUntil(at: number): number {
  return useCountdown({ at, remainingMs: 0, isPaused: false }, (ms) => Math.ceil(ms / 1000))
}

export function RaceClock({ race: { course }, startsAt }: RaceProps): ReactElement {
  const { t } = useTranslation()
  const seconds = Math.min(course.seconds, useSecondsUntil(startsAt + course.seconds * 1000))
  const isUrgent = seconds <= URGENT_SECONDS
  useEffect(() => {
    if (isUrgent && seconds > 0) play('tick')
  }, [isUrgent, seconds])
  return (
    <p className={`race-clock display ${isUrgent ? 'race-urgent' : ''}`} role="timer" aria-label={t('race.timeLeft')}>
      {clockText(seconds)}
    </p>
  )
}

/** Says whose last moves the result is waiting for, and for how long. */
export function Stragglers(props: RaceProps): ReactElement | null {
  const { race, countdown } = props
  const { t } = useTranslation()
  const seconds = useSecondsUntil(countdown.at + countdown.remainingMs)
  const names = useStandings(props).flatMap(({ name, over, left }) => (over || left ? [] : name))
  if (race.phase !== 'waiting' || names.length === 0) return null
  return (
    <p className="race-waiting tag" role="status">
      {t('race.waiting', { names: names.join(', '), seconds: seconds || '' })}
    </p>
  )
}

/** Opaque, so that nobody plans ahead of the start. */
export function CountIn({ race: { course }, seconds }: { race: RaceView; seconds: number }): ReactElement {
  const { t } = useTranslation()
  useEffect(() => play('tick'), [seconds])
  useEffect(() => () => play('go'), [])
  return (
    <section className="overlay pause-cover count-in">
      <h2>{t(`${course.game}.name`)}</h2>
      <p key={seconds} className="count-in-number display" role="timer">
        {seconds}
      </p>
      <p>{t(`${course.game}.pitch`)}</p>
    </section>
  )
}
