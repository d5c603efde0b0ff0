import type { Entry } from '../formats/rankings'

export type RankingKey = Pick<Entry, 'game' | 'mode' | 'assisted' | 'origin' | 'day' | 'seconds'>

/** Every day's board and every length of race together, in the order they were played. */
export function entriesOfKind(entries: readonly Entry[], { game, mode, assisted, origin }: RankingKey): Entry[] {
  return entries.filter(
    (entry) => entry.game === game && entry.mode === mode && entry.assisted === assisted && entry.origin === origin,
  )
}

/** One table, best first. The sort is stable, so of two that tie the earlier is listed first. */
export function ranked(entries: readonly Entry[], table: RankingKey): Entry[] {
  return entriesOfKind(entries, table)
    .filter(({ day, seconds }) => day === table.day && seconds === table.seconds)
    .sort((a, b) => b.score - a.score)
}

/** One page of rows that are sorted best first. Equal scores share a place, as in 1, 1, 3. */
export function placedPage<Row>(
  rows: readonly Row[],
  scoreOf: (row: Row) => number,
  { offset, limit }: { offset: number; limit: number },
): (Row & { place: number })[] {
  return rows
    .slice(offset, offset + limit)
    .map((row) => ({ ...row, place: 1 + rows.findIndex((other) => scoreOf(other) === scoreOf(row)) }))
}
