import type { Entry } from '../../shared/formats/rankings'
import { dailySeed, dayOf, dayOfSeed } from '../../shared/solo/daily'
import { changeRow } from '../store/slices'
import type { Store } from '../store/store'

/** By its run's seed. If that file is lost, by the try that has its score, and failing that by when it ended. */
async function findDay({ runs, daily, rankings }: Store, { id, game, score, finishedAt }: Entry): Promise<string> {
  const seed = (await runs.get(id))?.seed
  const endedOn = dayOf(new Date(finishedAt))
  const attempts = daily.data.filter((attempt) => attempt.game === game)
  if (seed !== undefined)
    return attempts.find(({ day }) => dailySeed(game, day) === seed)?.day ?? dayOfSeed(game, seed, endedOn) ?? endedOn
  const isTaken = (day: string): boolean =>
    rankings.data.entries.some((entry) => entry.game === game && entry.day === day)
  return attempts.find((attempt) => attempt.score === score && !isTaken(attempt.day))?.day ?? endedOn
}

/** Version 1.0 stored no day with a daily board's entry. Call this before reading one. */
export async function fillInDays(store: Store): Promise<void> {
  for (const entry of store.rankings.data.entries.filter(({ origin, day }) => origin === 'daily' && !day)) {
    const day = await findDay(store, entry)
    void store.rankings.update(({ entries }) => changeRow(entries, entry, { ...entry, day }))
  }
}
