import { pictureIdsOf, stripId, type ResultRow, type StoredResult } from '../../shared/formats/results'
import type { HandlersOf } from '../../shared/protocol/owner'
import { drawingsIn } from '../gallery/exhibits'
import type { Store } from '../store/store'

/** Past parties, each as a whole. */
export function partyCalls(store: Store): HandlersOf<'parties'> {
  const { results } = store

  async function withoutDeleted(row: ResultRow): Promise<StoredResult[]> {
    const result = await results.get(row.id)
    const hanging = drawingsIn(store, [row])
    const kept = new Set(pictureIdsOf({ ...row, pictures: hanging }))
    const isDeleted = (id: string): boolean =>
      row.pictures.some((each) => each.id === id) && !hanging.some((each) => each.id === id)
    if (!result) return []
    const pictures = result.pictures.map((picture) =>
      kept.has(picture.id) ? picture : { ...picture, hidden: true as const },
    )
    return [
      { ...result, pictures, strips: result.strips?.filter((_strip, index) => !isDeleted(stripId(row.id, index))) },
    ]
  }

  return {
    'parties.list'() {
      const byParty = new Map<string, ResultRow[]>()
      for (const row of results.rows) byParty.set(row.partyId, [...(byParty.get(row.partyId) ?? []), row])
      return [...byParty].reverse().map(([id, rows]) => ({
        id,
        finishedAt: rows.at(-1)?.finishedAt ?? '',
        games: [...new Set(rows.map(({ game }) => game))],
        names: [...new Set(rows.flatMap(({ names }) => names))],
      }))
    },
    'parties.get': async ({ id }) =>
      (await Promise.all(results.rows.filter(({ partyId }) => partyId === id).map(withoutDeleted))).flat(),
  }
}
