import { randomUUID } from 'node:crypto'
import { MAX_FRIENDS, MAX_FRIENDS_FILE_BYTES, type Friend } from '../../shared/formats/friends'
import { distinctPhones } from '../../shared/friends/phones'
import { twinKey } from '../../shared/friends/roster'
import type { HandlersOf, OwnerInput, OwnerOutput } from '../../shared/protocol/owner'
import type { Bin } from '../deleted/bin'
import { asImage } from '../store/images'
import type { Store } from '../store/store'
import type { ChangeBook } from './book'
import { lastPartyId, newcomersIn, recordOf } from './record'

function newFriend(name: string): Friend {
  return { id: randomUUID(), name, nickname: '', phones: [], photo: null, character: null }
}

async function save(store: Store, input: OwnerInput<'friends.save'>): Promise<OwnerOutput<'friends.save'>> {
  const { friends } = store.friends.data
  const { id, name, nickname } = input
  const friend = id === undefined ? newFriend(name) : friends.find((each) => each.id === id)
  if (!friend) throw new Error('There is no such friend.')
  const phones = distinctPhones(input.phones)
  const key = twinKey({ name, phones })
  const isNewKey = id === undefined || key !== twinKey(friend)
  if (isNewKey && friends.some((other) => other !== friend && twinKey(other) === key)) return 'twin'
  if (id === undefined && friends.length >= MAX_FRIENDS) return 'full'
  const image = input.photo && asImage(input.photo)
  if (input.photo && !image) return 'notAnImage'

  const oldPhoto = friend.photo
  const photo = image ? await store.images.put(randomUUID(), image) : input.photo === null ? null : oldPhoto
  const isStored = await store.friends.update(() => {
    Object.assign(friend, { name, nickname, phones, photo })
    if (id === undefined) friends.push(friend)
  })
  if (isStored && oldPhoto !== null && oldPhoto !== photo) await store.images.remove(oldPhoto)
  return { id: friend.id }
}

async function exportFriends({ friends, images }: Store): Promise<Uint8Array[]> {
  const { intoFiles, writeVCard } = await import('./vcard-write')
  const cards: Buffer[] = []
  for (const friend of [...friends.data.friends]) {
    const bytes = friend.photo === null ? null : await images.get(friend.photo)
    cards.push(writeVCard({ ...friend, photo: bytes && asImage(bytes) }))
  }
  return intoFiles(cards, MAX_FRIENDS_FILE_BYTES)
}

/** The owner's address book. No guest's listener has a way to it. */
export function friendsCalls(store: Store, bin: Bin, change: ChangeBook): HandlersOf<'friends'> {
  const book = store.friends
  for (const friend of book.data.bin) void bin.add('friend', friend)

  return {
    'friends.list': () => book.data.friends,
    'friends.save': (input) => change(() => save(store, input)),
    'friends.delete'({ id }) {
      const friend = book.data.friends.find((each) => each.id === id)
      return !friend || bin.add('friend', friend)
    },
    'friends.import': ({ bytes }) => change(async () => (await import('./import')).importFriends(store, bytes)),
    'friends.export': () => exportFriends(store),
    'friends.record'({ id, limit }) {
      const friend = book.data.friends.find((each) => each.id === id)
      return friend ? recordOf(store, friend, limit) : null
    },
    'friends.newcomers': () => newcomersIn(store),
    'friends.welcome': ({ add }) =>
      change(() =>
        book.update((data) => {
          // The nickname keeps their record theirs once the name is filled out.
          if (add) data.friends.push(...newcomersIn(store).map((name) => ({ ...newFriend(name), nickname: name })))
          data.answeredPartyId = lastPartyId(store)
        }),
      ),
  }
}
