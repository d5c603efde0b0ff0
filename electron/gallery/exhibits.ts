import { MAX_OWN_IMAGES, type Gallery, type OwnImage } from '../../shared/formats/gallery'
import type { ResultRow } from '../../shared/formats/results'
import { POSTER_IDS, type Drawing, type Exhibit } from '../../shared/protocol/gallery'
import type { Announce } from '../../shared/protocol/owner'
import { deletedIn, restoredIf, type Collections } from '../deleted/bin'
import type { Store } from '../store/store'

export const POSTERS = POSTER_IDS.map((id) => ({ kind: 'poster' as const, id }))

const drawingsOf = ({ pictures, finishedAt }: ResultRow): Drawing[] =>
  pictures.map((picture) => ({ kind: 'drawing', ...picture, addedAt: finishedAt }))

const sketchesIn = ({ gallery }: Store): Extract<Exhibit, { kind: 'sketch' }>[] =>
  gallery.data.sketches.map((sketch) => ({ kind: 'sketch', ...sketch }))

export function hangsIn(store: Store, id: string): boolean {
  const { images, sketches } = store.gallery.data
  const lists = [POSTERS, images, sketches, ...store.results.rows.map(({ pictures }) => pictures)]
  return !deletedIn(store).has(id) && lists.some((list) => list.some((each) => each.id === id))
}

/** The screens see a change at once, while its caller waits for the disk. */
export function changeGallery({ gallery }: Store, announce: Announce, task: (data: Gallery) => void): Promise<boolean> {
  const stored = gallery.update(task)
  announce('gallery.list', 'friends.record')
  return stored
}

export function galleryCollections(store: Store, announce: Announce): Pick<Collections, 'image' | 'exhibit'> {
  const { gallery, images, pictures, results } = store
  const change = (task: (data: Gallery) => void): Promise<boolean> => changeGallery(store, announce, task)
  const without = (ids: string[], id: string): string[] => ids.filter((each) => each !== id)
  const hangs = ({ id }: OwnImage): boolean => gallery.data.images.some((image) => image.id === id)
  function drawing(id: string): Drawing | undefined {
    const row = results.rows.findLast((each) => each.pictures.some((picture) => picture.id === id))
    return row && drawingsOf(row).find((each) => each.id === id)
  }
  return {
    image: {
      has: hangs,
      take: ({ id }) =>
        change((data) => {
          data.images = data.images.filter((image) => image.id !== id)
          data.bin = without(data.bin, id)
        }),
      putBack: async (image) =>
        gallery.data.images.length >= MAX_OWN_IMAGES
          ? 'full'
          : restoredIf(await change((data) => data.images.push(image))),
      erase: ({ file, thumbnail }) => Promise.all([file, thumbnail].map(images.remove)),
      summarise: (image) => ({ kind: 'picture', exhibit: { kind: 'image', ...image } }),
    },
    exhibit: {
      has: ({ id }) => !gallery.data.erased.includes(id),
      take: ({ id }) =>
        change((data) => {
          data.erased.push(id)
          data.bin = without(data.bin, id)
        }),
      putBack: async ({ id }) => restoredIf(await change((data) => (data.erased = without(data.erased, id)))),
      erase: ({ id }) => Promise.all((drawing(id)?.parts ?? [id]).map(pictures.remove)),
      summarise({ id }) {
        const exhibit = drawing(id) ?? [...POSTERS, ...sketchesIn(store)].find((each) => each.id === id)
        return exhibit ? { kind: 'picture', exhibit } : null
      },
    },
  }
}
