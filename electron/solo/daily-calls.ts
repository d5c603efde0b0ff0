import type { Announce, HandlersOf } from '../../shared/protocol/owner'
import { dailyRun, dayOf } from '../../shared/solo/daily'
import type { Clock } from '../system/clock'
import type { Store } from '../store/store'
import { fillInDays } from './days'
import { unfinishedRunOf } from './saves'

export function dailyCalls(store: Store, clock: Clock, announce: Announce): HandlersOf<'daily'> {
  const { daily, rankings } = store
  return {
    /** The scores are the rankings' own, so a board loses and regains its score with the entry. */
    async 'daily.list'() {
      await fillInDays(store)
      const entries = rankings.data.entries.filter(({ origin }) => origin === 'daily')
      const scores = new Map(entries.map(({ game, day = '', score }) => [`${game} ${day}`, score]))
      return daily.data.map(({ day, game, onTheDay, score, run }) => ({
        day,
        game,
        onTheDay,
        score: scores.get(`${game} ${day}`) ?? null,
        isFinished: score !== null && !run,
      }))
    },
    'daily.start'({ game, day }) {
      const today = dayOf(clock.date())
      const run = dailyRun(game, day)
      const attempt = daily.data.find((each) => each.game === game && each.day === day)
      if (attempt) return unfinishedRunOf(game, attempt) ?? { ...run, origin: 'challenge' }
      if (day > today) throw new Error('That day has not come yet.')
      void daily.update((attempts) => attempts.push({ day, game, onTheDay: day === today, score: null, run }))
      announce('daily.list')
      return run
    },
  }
}
