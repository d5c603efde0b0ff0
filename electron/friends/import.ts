import { randomUUID } from 'node:crypto'
import { MAX_FRIENDS, type Friend } from '../../shared/formats/friends'
import { fillIn, Roster, twinKey } from '../../shared/friends/roster'
import type { ImportReport } from '../../shared/protocol/friends'
import type { Image } from '../store/images'
import type { Store } from '../store/store'
import type { Card } from './card'
import { readFriendsFile, refuse } from './read'

const PHOTOS_AT_ONCE = 16

/** The book as it would be with the cards in it, and the photos that it then needs. */
type Merged = { friends: Friend[]; photos: Map<Friend, Image> }

function merge(book: readonly Friend[], cards: readonly Card[], hasFile: (photo: string) => boolean): Merged {
  const friends = structuredClone(book) as Friend[]
  const roster = new Roster(friends)
  // A file's own namesakes stay apart, or exporting a book and importing it would lose some of them.
  const added = new Map<string, Friend>()
  const photos = new Map<Friend, Image>()
  for (const card of cards) {
    let friend = added.get(twinKey(card)) ?? roster.find(card)
    if (!friend) {
      friends.push((friend = { ...card, id: randomUUID(), photo: null }))
      added.set(twinKey(card), friend)
    }
    fillIn(friend, card)
    if (card.photo && !photos.has(friend) && (friend.photo === null || !hasFile(friend.photo)))
      photos.set(friend, card.photo)
  }
  return { friends, photos }
}

/** Photos first, so that no row ever names a file that is not there. Nothing else may change the book meanwhile. */
export async function importFriends(store: Store, bytes: Uint8Array): Promise<ImportReport> {
  const file = await readFriendsFile(bytes)
  if (!file.ok) return file
  const before = store.friends.data.friends
  const { friends, photos } = merge(before, file.cards, store.images.has)
  if (friends.length > MAX_FRIENDS) return refuse('tooMany')

  const unwritten = photos.entries()
  async function writePhotos(): Promise<void> {
    for (const [friend, photo] of unwritten) friend.photo = await store.images.put(randomUUID(), photo)
  }
  await Promise.all(Array.from({ length: PHOTOS_AT_ONCE }, writePhotos))

  const added = friends.length - before.length
  const updated = before.filter((friend, index) => JSON.stringify(friend) !== JSON.stringify(friends[index])).length
  await store.friends.update((book) => (book.friends = friends))
  return { ok: true, added, updated, known: file.cards.length - added - updated, skipped: file.skipped }
}
