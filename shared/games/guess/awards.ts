import { awardFor } from '../../party/awards'
import type { Award } from '../../party/contract'
import type { GuessState } from './state'

export function awards({ players, finished }: GuessState): Award[] {
  const fastestSeconds = (id: string): number =>
    Math.min(
      ...finished.flatMap(({ first }) => (first?.id === id ? Math.max(1, Math.round(first.afterMs / 100)) / 10 : [])),
    )
  const guessedOf = (id: string): number =>
    finished.flatMap(({ drawerId, solvedIds }) => (drawerId === id ? solvedIds : [])).length
  return [
    ...awardFor('fastestGuess', players, fastestSeconds, true),
    ...awardFor('clearestArtist', players, guessedOf),
    ...awardFor('mostRight', players, (id) => finished.filter(({ solvedIds }) => solvedIds.includes(id)).length),
  ]
}
