import { pictureIdsOf, stripId, type ResultRow, type StoredResult } from '../../shared/formats/results'
import type { Announce, HandlersOf } from '../../shared/protocol/owner'
import { personOf } from '../../shared/text'
import { deletedIn } from '../deleted/bin'
import type { Store } from '../store/store'
import { partyName } from './names'

/** Past parties, each as a whole. */
export function partyCalls(store: Store, announce: Announce): HandlersOf<'parties'> {
  const { results, parties } = store

  async function withoutDeleted(row: ResultRow): Promise<StoredResult[]> {
    const result = await results.get(row.id)
    const deleted = deletedIn(store)
    const hanging = row.pictures.filter(({ id }) => !deleted.has(id))
    const kept = new Set(pictureIdsOf({ ...row, pictures: hanging }))
    if (!result) return []
    const pictures = result.pictures.map((picture) =>
      kept.has(picture.id) ? picture : { ...picture, hidden: true as const },
    )
    return [
      { ...result, pictures, strips: result.strips?.filter((_strip, index) => !deleted.has(stripId(row.id, index))) },
    ]
  }

  return {
    'parties.list'({ limit }) {
      const latest = [...new Set(results.rows.map(({ partyId }) => partyId))].slice(-limit).reverse()
      const byParty = new Map(latest.map((id): [string, ResultRow[]] => [id, []]))
      for (const row of results.rows) byParty.get(row.partyId)?.push(row)
      return [...byParty].map(([id, rows]) => ({
        id,
        name: partyName(store, id),
        finishedAt: rows.at(-1)?.finishedAt ?? '',
        games: [...new Set(rows.map(({ game }) => game))],
        names: [...new Set(rows.flatMap(({ names }) => names))],
      }))
    },
    'parties.names': () => [...new Map(parties.data.map(({ name }) => [personOf(name), name])).values()].reverse(),
    'parties.name'({ id, name }) {
      const stored = parties.update((all) => {
        all.splice(0, all.length, ...all.filter((each) => each.id !== id), ...(name === '' ? [] : [{ id, name }]))
      })
      announce(
        'party.get',
        'parties.list',
        'parties.names',
        'results.list',
        'wins.list',
        'rankings.list',
        'gallery.list',
      )
      return stored
    },
    'parties.get': async ({ id }) =>
      (await Promise.all(results.rows.filter(({ partyId }) => partyId === id).map(withoutDeleted))).flat(),
  }
}
