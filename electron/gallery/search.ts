import type { ResultRow } from '../../shared/formats/results'
import { keystrokesOf } from '../../shared/friends/search'
import type { Exhibit, ExhibitPage, GalleryQuery } from '../../shared/protocol/gallery'
import { remembering } from '../../shared/text'
import { rowsAt } from '../results/names'
import type { Store } from '../store/store'
import { inTurns } from '../system/turns'
import { POSTERS } from './exhibits'
import { deletedIn } from '../deleted/bin'

type Dated = Extract<Exhibit, { addedAt: string }>

/** Keeps only the newest of what it is offered, so that a page of thousands needs no sort of them. */
class Newest {
  private kept: Dated[] = []
  /** Nothing from then or before is wanted any more. Of those from one moment, the first offered come first. */
  cutOff = ''

  constructor(private readonly limit: number) {}

  keep(exhibit: Dated): void {
    if (this.kept.push(exhibit) < 2 * this.limit) return
    this.kept = this.sorted()
    this.cutOff = this.kept.at(-1)?.addedAt ?? ''
  }

  sorted(): Dated[] {
    return this.kept.sort((a, b) => Number(a.addedAt < b.addedAt) - Number(a.addedAt > b.addedAt)).slice(0, this.limit)
  }
}

/** Each word of the search has to be within one of the texts. Null for a search that asks nothing. */
function matcherOf(search = ''): ((texts: string[]) => boolean) | null {
  const words = search.split(/\s+/).map(keystrokesOf).filter(Boolean)
  const folded = remembering(keystrokesOf)
  if (words.length === 0) return null
  return (texts) => words.every((word) => texts.some((text) => folded(text).includes(word)))
}

/** Newest first, then the posters. With `rows`, or at a party, there are only those matches' drawings. */
export async function findExhibits(
  store: Store,
  query: GalleryQuery,
  rows?: readonly ResultRow[],
): Promise<ExhibitPage> {
  const { party, kind, search, names = {}, limit } = query
  const shows = (each: Exhibit['kind']): boolean =>
    (kind ?? each) === each && (each === 'drawing' || (!rows && party === undefined))
  const [deleted, matches, newest] = [deletedIn(store), matcherOf(search), new Newest(limit)]
  const { images, sketches } = store.gallery.data
  const named = (id: string): string => (Object.hasOwn(names, id) && names[id]) || id
  let total = 0

  /** Most are only counted, and with nothing to leave out that takes no look at them. */
  function found<Item extends { id: string }>(
    items: readonly Item[],
    textsOf: (item: Item) => string[],
  ): readonly Item[] {
    const isFound = (item: Item): boolean => !deleted.has(item.id) && (matches?.(textsOf(item)) ?? true)
    const all = matches || deleted.size > 0 ? items.filter(isFound) : items
    total += all.length
    return all
  }

  function offer(row: ResultRow): void {
    const pictures = found(row.pictures, ({ caption, artists = row.names }) => [
      ...[caption.en, caption.ko, row.game, named(row.game)],
      ...artists,
    ])
    if (row.finishedAt <= newest.cutOff) return
    for (const picture of pictures.toReversed()) newest.keep({ kind: 'drawing', ...picture, addedAt: row.finishedAt })
  }

  const drawnAt = shows('drawing') ? (rows ?? rowsAt(store, party)).toReversed() : []
  if (matches) await inTurns(drawnAt, offer)
  else
    for (const row of drawnAt)
      if (row.finishedAt > newest.cutOff || deleted.size > 0) offer(row)
      else total += row.pictures.length
  if (shows('image'))
    found(images, ({ name }) => [name])
      .toReversed()
      .forEach((image) => image.addedAt > newest.cutOff && newest.keep({ kind: 'image', ...image }))
  if (shows('sketch'))
    for (const sketch of found(sketches, () => [named('sketch')]).toReversed())
      newest.keep({ kind: 'sketch', ...sketch })

  const posters = shows('poster') ? found(POSTERS, ({ id }) => [named(id)]) : []
  return { total, exhibits: [...newest.sorted(), ...posters].slice(0, limit) }
}
