import { useSyncExternalStore } from 'react'
import { dayOf } from '../../shared/solo/daily'

/** Looked at each second, since a timer set for midnight would be wrong after sleep or a change of time zone. */
function everySecond(listener: () => void): () => void {
  const timer = setInterval(listener, 1000)
  return () => clearInterval(timer)
}

export const useToday = (): string => useSyncExternalStore(everySecond, () => dayOf(new Date()))

export const dateOf = (day: string): Date => new Date(`${day}T12:00`)

export const dayName = (day: string, language: string): string =>
  dateOf(day).toLocaleDateString(language, { dateStyle: 'medium' })
