import type { Entry } from '../formats/rankings'

export type Table = Pick<Entry, 'game' | 'mode' | 'assisted' | 'origin'>

/** One table, best first. The sort is stable, so a tie goes to the earlier entry. */
export function ranked(entries: readonly Entry[], { game, mode, assisted, origin }: Table): Entry[] {
  return entries
    .filter(
      (entry) => entry.game === game && entry.mode === mode && entry.assisted === assisted && entry.origin === origin,
    )
    .sort((a, b) => b.score - a.score)
}
