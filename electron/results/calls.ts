import { pictureIdsOf, stripId, type StoredResult } from '../../shared/formats/results'
import type { Seat } from '../../shared/party/contract'
import type { HandlersOf } from '../../shared/protocol/owner'
import type { Wins } from '../../shared/protocol/results'
import { placedPage } from '../../shared/solo/tables'
import { personOf, remembering } from '../../shared/text'
import type { Bin } from '../deleted/bin'
import type { Store } from '../store/store'
import type { Clock } from '../system/clock'
import { inTurns } from '../system/turns'
import { rowsAt } from './names'

/** Everyone who has played a party game, with winners in order of their last win. A deleted record counts from its mark. */
export async function tallyWins(store: Store, game: string, party?: string): Promise<Wins[]> {
  const marks = store.rankings.data.clearedWins.filter((mark) => (mark.game ?? game) === game)
  const clearedAt = new Map(marks.map(({ name, at }) => [personOf(name), at]))
  const [people, personNamed] = [new Map<string, Wins>(), remembering(personOf)]
  const rows = rowsAt(store, party).filter((row) => row.game === game)
  await inTurns(rows, ({ names, winners, finishedAt }) => {
    for (const name of names) {
      const person = personNamed(name)
      if (finishedAt <= (clearedAt.get(person) ?? '')) continue
      const tally = people.get(person) ?? { games: 0, wins: 0, byRole: {}, name }
      const win = winners.find((winner) => winner.name === name)
      tally.name = name
      tally.games++
      if (win) {
        tally.wins++
        if (win.role !== undefined) tally.byRole[win.role] = (tally.byRole[win.role] ?? 0) + 1
        people.delete(person)
      }
      people.set(person, tally)
    }
  })
  return [...people.values()]
}

const artistsOf = ({ places }: StoredResult): Seat[] => places.map(({ id, name, colour }) => ({ id, name, colour }))

export function resultCalls(
  store: Store,
  bin: Bin,
  clock: Clock,
): HandlersOf<'results' | 'pictures' | 'strips' | 'wins'> {
  const { results, pictures } = store
  return {
    async 'results.list'({ game, party, offset, limit }) {
      const rows = rowsAt(store, party)
        .filter((row) => row.game === game)
        .reverse()
      const page = await Promise.all(rows.slice(offset, offset + limit).map(({ id }) => results.get(id)))
      return { total: rows.length, results: page.filter((result) => result !== null) }
    },
    'results.latest': () => Object.fromEntries(results.rows.map(({ game, finishedAt }) => [game, finishedAt])),
    async 'pictures.get'({ id }) {
      const isIt = (picture: { id: string }): boolean => picture.id === id
      const row = results.rows.findLast((each) => pictureIdsOf(each).includes(id))
      const [strokes, result] = await Promise.all([pictures.get(id), row && results.get(row.id)])
      return (
        strokes && {
          strokes,
          artists: result ? artistsOf(result) : [],
          titles: result?.pictures.find(isIt)?.titles ?? [],
        }
      )
    },
    async 'strips.get'({ id }) {
      const row = results.rows.findLast((each) => each.pictures.some((listed) => listed.id === id))
      const result = row && (await results.get(row.id))
      const strip = result?.strips?.find((_strip, index) => stripId(result.id, index) === id)
      if (!result || !strip) return null
      return { strip, artists: artistsOf(result), pictureIds: result.pictures.map((picture) => picture.id) }
    },
    async 'wins.list'({ game, party, ...page }) {
      const people = (await tallyWins(store, game, party)).sort((a, b) => b.wins - a.wins)
      return { total: people.length, people: placedPage(people, ({ wins }) => wins, page) }
    },
    'wins.delete': (mark) => bin.add('wins', { ...mark, at: clock.date().toISOString() }),
  }
}
