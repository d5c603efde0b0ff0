import type { ResultRow } from '../../shared/formats/results'
import type { Exhibit, ExhibitPage, GalleryQuery } from '../../shared/protocol/gallery'
import { fold, remembering } from '../../shared/text'
import { rowsAt } from '../results/names'
import type { Store } from '../store/store'
import { deletedIn, POSTERS } from './exhibits'

type Dated = Extract<Exhibit, { addedAt: string }>

/** Counts all that it is offered and keeps only the newest, so that a page of thousands needs no sort of them. */
class Newest {
  total = 0
  private kept: Dated[] = []
  private oldestKept = ''

  constructor(private readonly limit: number) {}

  /** Of those from one moment, the first offered come first. */
  wants(addedAt: string): boolean {
    this.total++
    return addedAt > this.oldestKept
  }

  keep(exhibit: Dated): void {
    if (this.kept.push(exhibit) < 2 * this.limit) return
    this.kept = this.sorted()
    this.oldestKept = this.kept.at(-1)?.addedAt ?? ''
  }

  sorted(): Dated[] {
    return this.kept.sort((a, b) => Number(a.addedAt < b.addedAt) - Number(a.addedAt > b.addedAt)).slice(0, this.limit)
  }
}

/** Each word of the search has to be within one of the texts. Null for a search that asks nothing. */
function matcherOf(search = ''): ((...texts: string[]) => boolean) | null {
  const words = search.split(/\s+/).map(fold).filter(Boolean)
  const folded = remembering(fold)
  if (words.length === 0) return null
  return (...texts) => words.every((word) => texts.some((text) => folded(text).includes(word)))
}

/** Newest first, then the posters. With `rows`, or at a party, there are only those matches' drawings. */
export function findExhibits(store: Store, query: GalleryQuery, rows?: readonly ResultRow[]): ExhibitPage {
  const { party, kind, search, names = {}, limit } = query
  const shows = (each: Exhibit['kind']): boolean =>
    (kind ?? each) === each && (each === 'drawing' || (!rows && party === undefined))
  const [deleted, matches, newest] = [deletedIn(store), matcherOf(search), new Newest(limit)]
  const { images, sketches } = store.gallery.data
  const named = (id: string): string => (Object.hasOwn(names, id) && names[id]) || id

  if (shows('drawing'))
    for (const { pictures, finishedAt: addedAt, ...row } of [...(rows ?? rowsAt(store, party))].reverse())
      for (let at = pictures.length - 1, picture; (picture = pictures[at]); at--) {
        const { id, caption, artists = row.names } = picture
        if (deleted.has(id) || (matches && !matches(caption.en, caption.ko, named(row.game), ...artists))) continue
        if (newest.wants(addedAt)) newest.keep({ kind: 'drawing', ...picture, addedAt })
      }
  if (shows('image'))
    for (const image of [...images].reverse())
      if (!deleted.has(image.id) && (matches?.(image.name) ?? true) && newest.wants(image.addedAt))
        newest.keep({ kind: 'image', ...image })
  if (shows('sketch') && (matches?.(named('sketch')) ?? true))
    for (const sketch of [...sketches].reverse())
      if (!deleted.has(sketch.id) && newest.wants(sketch.addedAt)) newest.keep({ kind: 'sketch', ...sketch })

  const posters = shows('poster') ? POSTERS.filter(({ id }) => !deleted.has(id) && (matches?.(named(id)) ?? true)) : []
  return { total: newest.total + posters.length, exhibits: [...newest.sorted(), ...posters].slice(0, limit) }
}
