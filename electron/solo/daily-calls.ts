import type { Attempt } from '../../shared/formats/daily'
import { newRun, type Run } from '../../shared/formats/run'
import type { Announce, HandlersOf } from '../../shared/protocol/owner'
import { DAILY_MODES, dailySeed, dayOf } from '../../shared/solo/daily'
import { SOLO_RULES } from '../../shared/solo/games'
import type { Clock } from '../clock'
import type { Store } from '../store/store'

/** The attempt that this run is, if it is a day's first and has no score yet. */
export function openAttempt(store: Store, { origin, game, seed }: Run): Attempt | undefined {
  const isIt = (attempt: Attempt): boolean =>
    attempt.score === null && attempt.game === game && dailySeed(game, attempt.day) === seed
  return origin === 'daily' ? store.daily.data.find(isIt) : undefined
}

export function dailyCalls({ daily }: Store, clock: Clock, announce: Announce): HandlersOf<'daily'> {
  return {
    'daily.list': () => daily.data,
    'daily.start'({ game, day }) {
      const today = dayOf(clock.date())
      if (day > today) throw new Error('That day has not come yet.')
      const run = newRun(SOLO_RULES[game], DAILY_MODES[game], dailySeed(game, day))
      if (daily.data.some((each) => each.game === game && each.day === day)) return { ...run, origin: 'challenge' }
      void daily.update((attempts) => attempts.push({ day, game, onTheDay: day === today, score: null }))
      announce('daily.list')
      return { ...run, origin: 'daily' }
    },
  }
}
