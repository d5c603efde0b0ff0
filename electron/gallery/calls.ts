import { createHash, randomUUID } from 'node:crypto'
import { parse } from 'node:path'
import { MAX_OWN_IMAGES, type OwnImage } from '../../shared/formats/gallery'
import type { Announce, HandlersOf, OwnerInput, OwnerOutput } from '../../shared/protocol/owner'
import { tidy } from '../../shared/text'
import type { Clock } from '../system/clock'
import type { Bin } from '../deleted/bin'
import { asImage, type Image } from '../store/images'
import type { Store } from '../store/store'
import { changeGallery, hangsIn } from './exhibits'
import { findExhibits } from './search'

type Added = OwnerOutput<'gallery.add'>
type Handlers = HandlersOf<'gallery' | 'images'>

export function galleryCalls(store: Store, bin: Bin, clock: Clock, announce: Announce): Handlers {
  const { gallery, images, deleted } = store
  const hanging = (id: string): OwnImage | undefined => gallery.data.images.find((image) => image.id === id)

  function remove(id: string): Promise<boolean> {
    const image = hanging(id)
    return image ? bin.add('image', image) : bin.add('exhibit', { id })
  }
  for (const id of gallery.data.bin) void remove(id)

  /** An image that is here already has its files written again if they were lost or damaged. */
  async function mend(row: OwnImage, image: Image, small: Image): Promise<Added> {
    const [stored, storedSmall] = await Promise.all([row.file, row.thumbnail].map(images.get))
    if (stored && Buffer.compare(stored, image.bytes) === 0 && storedSmall && asImage(storedSmall)) return 'known'
    const rewrite = (file: string, { bytes }: Image): Promise<string | null> =>
      images.put(parse(file).name, { bytes, extension: parse(file).ext.slice(1) })
    const written = await Promise.all([rewrite(row.file, image), rewrite(row.thumbnail, small)])
    announce('gallery.list')
    return written.includes(null) ? 'notStored' : 'added'
  }

  async function add(input: OwnerInput<'gallery.add'>): Promise<Added> {
    const [image, small] = [asImage(input.image), asImage(input.thumbnail)]
    if (!image || !small) return 'notAnImage'
    const id = createHash('sha256').update(image.bytes).digest('hex').slice(0, 32)
    const known = hanging(id)
    if (known) return mend(known, image, small)
    if (gallery.data.images.length >= MAX_OWN_IMAGES) return 'full'

    const name = randomUUID()
    const [file, thumbnail] = await Promise.all([images.put(name, image), images.put(`${name}-small`, small)])
    if (file === null || thumbnail === null) return 'notStored'
    const row = { id, name: tidy(input.name), addedAt: clock.date().toISOString(), file, thumbnail }
    // Its deleted self goes first, with its files, while it cannot yet be taken for this one.
    const earlier = deleted.data.filter(({ kind, item }) => kind === 'image' && item.id === id)
    await bin.handlers['deleted.erase']({ ids: earlier.map((each) => each.id) })
    return (await changeGallery(store, announce, (data) => data.images.push(row))) ? 'added' : 'notStored'
  }

  /** One at a time, since the same image may come twice at once. */
  let lastAdded: Promise<unknown> = Promise.resolve()
  return {
    'gallery.list': (query) => findExhibits(store, query),
    'gallery.add'(input) {
      const work = store.track(lastAdded.then(() => add(input)))
      lastAdded = work.catch(console.error)
      return work
    },
    'gallery.delete': ({ id }) => !hangsIn(store, id) || remove(id),
    'images.get': ({ file }) => images.get(file),
  }
}
