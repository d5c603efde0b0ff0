import { createHash, randomUUID } from 'node:crypto'
import { MAX_OWN_IMAGES, type Gallery } from '../../shared/formats/gallery'
import type { Announce, HandlersOf, OwnerInput, OwnerOutput } from '../../shared/protocol/owner'
import { tidy } from '../../shared/text'
import type { Clock } from '../clock'
import { asImage } from '../store/images'
import type { Store } from '../store/store'
import { exhibitsIn } from './exhibits'

/** The rows first, so that no row ever names an image that is not there. */
async function emptyBin({ gallery, images, pictures }: Store): Promise<void> {
  const bin = new Set(gallery.data.bin)
  if (bin.size === 0) return
  const own = gallery.data.images.filter(({ id }) => bin.has(id))
  const others = [...bin].filter((id) => !own.some((image) => image.id === id))
  const isStored = await gallery.update((data) => {
    data.images = data.images.filter(({ id }) => !bin.has(id))
    data.erased.push(...others)
    data.bin = []
  })
  if (!isStored) return
  for (const file of own.flatMap((image) => [image.file, image.thumbnail])) await images.remove(file)
  for (const id of others) await pictures.remove(id)
}

export function galleryCalls(store: Store, clock: Clock, announce: Announce): HandlersOf<'gallery' | 'images'> {
  const { gallery, images } = store
  void store.track(emptyBin(store))

  /** The screens see a change at once, while its caller waits for the disk. */
  function change(task: (data: Gallery) => void): Promise<boolean> {
    const stored = gallery.update(task)
    announce('gallery.list', 'friends.record')
    return stored
  }

  const restore = (id: string): Promise<boolean> =>
    change((data) => (data.bin = data.bin.filter((each) => each !== id)))

  async function add(input: OwnerInput<'gallery.add'>): Promise<OwnerOutput<'gallery.add'>> {
    const [image, small] = [asImage(input.image), asImage(input.thumbnail)]
    if (!image || !small) return 'notAnImage'
    const id = createHash('sha256').update(image.bytes).digest('hex').slice(0, 32)
    const isKnown = (): boolean => gallery.data.images.some((each) => each.id === id)
    if (gallery.data.bin.includes(id)) return (await restore(id)) ? 'added' : 'notStored'
    if (isKnown()) return 'known'
    if (gallery.data.images.length >= MAX_OWN_IMAGES) return 'full'

    const name = randomUUID()
    const [file, thumbnail] = await Promise.all([images.put(name, image), images.put(`${name}-small`, small)])
    if (file === null || thumbnail === null) return 'notStored'
    // The same image may have come twice at once.
    if (isKnown()) return Promise.all([file, thumbnail].map(images.remove)).then(() => 'known')
    const row = { id, name: tidy(input.name), addedAt: clock.date().toISOString(), file, thumbnail }
    return (await change((data) => data.images.push(row))) ? 'added' : 'notStored'
  }

  return {
    'gallery.list': () => exhibitsIn(store),
    'gallery.add': (input) => store.track(add(input)),
    'gallery.delete': ({ id }) =>
      change(({ bin }) => exhibitsIn(store).some((exhibit) => exhibit.id === id) && bin.push(id)),
    'gallery.restore': ({ id }) => restore(id),
    'images.get': ({ file }) => images.get(file),
  }
}
