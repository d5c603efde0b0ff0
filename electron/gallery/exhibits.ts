import { POSTER_IDS, type Drawing, type Exhibit } from '../../shared/protocol/gallery'
import type { Store } from '../store/store'

function notDeleted<Item extends Exhibit>({ gallery }: Store, items: Item[]): Item[] {
  const deleted = new Set([...gallery.data.bin, ...gallery.data.erased])
  return items.filter(({ id }) => !deleted.has(id))
}

/** Every day of every match, newest first. */
export function drawingsIn(store: Store): Drawing[] {
  const drawings = store.matches.data.flatMap(({ result, pictureIds, finishedAt }) => {
    const players = result.players.map(({ id, name, colour }) => ({ id, name, colour }))
    return result.days.flatMap(({ word, titles }, day): Drawing[] => {
      const id = pictureIds[day]
      return id === undefined ? [] : [{ kind: 'drawing', id, addedAt: finishedAt, word, titles, players }]
    })
  })
  return notDeleted(store, drawings).reverse()
}

export function exhibitsIn(store: Store): Exhibit[] {
  const images = store.gallery.data.images.map((image) => ({ kind: 'image' as const, ...image })).reverse()
  const dated = [...drawingsIn(store), ...notDeleted(store, images)]
  dated.sort((a, b) => Number(a.addedAt < b.addedAt) - Number(a.addedAt > b.addedAt))
  return [
    ...dated,
    ...notDeleted(
      store,
      POSTER_IDS.map((id) => ({ kind: 'poster' as const, id })),
    ),
  ]
}
