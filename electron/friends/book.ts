import { MAX_FRIENDS, type Friend, type FriendsBook } from '../../shared/formats/friends'
import { fillIn, Roster } from '../../shared/friends/roster'
import type { Announce } from '../../shared/protocol/owner'
import { personOf } from '../../shared/text'
import { restoredIf, type Collection } from '../deleted/bin'
import type { Store } from '../store/store'

/** Runs a change to the book, and then tells the screens. */
export type ChangeBook = <Result>(task: () => Promise<Result>) => Promise<Result>

/** One at a time: a change that waits for its photos must find the book as it left it. */
export function bookChanges(store: Store, announce: Announce): ChangeBook {
  let lastChange: Promise<unknown> = Promise.resolve()
  return (task) => {
    const work = store.track(lastChange.then(task))
    lastChange = work.then(() => announce('friends.list', 'friends.record', 'friends.newcomers'), console.error)
    return work
  }
}

/** Who a deleted friend has been added again as: by hand, from a file, or from a party under their name in games. */
function addedAgainAs({ friends }: FriendsBook, deleted: Friend): Friend | undefined {
  const isFromParty = ({ name, phones }: Friend): boolean =>
    phones.length === 0 && personOf(name) === personOf(deleted.nickname)
  return new Roster(friends).find(deleted) ?? friends.find(isFromParty)
}

export function friendsCollection({ friends: book, images }: Store, change: ChangeBook): Collection<Friend> {
  const erase = async ({ photo }: Friend): Promise<unknown> =>
    photo === null || book.data.friends.some((friend) => friend.photo === photo) || images.remove(photo)

  async function merge(again: Friend, deleted: Friend): Promise<boolean> {
    const isStored = await book.update(() => {
      fillIn(again, deleted)
      again.photo ??= deleted.photo
      if (personOf(again.name) !== personOf(deleted.name)) again.name = deleted.name
    })
    if (isStored) await erase(deleted)
    return isStored
  }

  return {
    has: ({ id }) => [...book.data.friends, ...book.data.bin].some((friend) => friend.id === id),
    take: ({ id }) =>
      change(() =>
        book.update((data) => {
          for (const list of ['friends', 'bin'] as const) data[list] = data[list].filter((friend) => friend.id !== id)
        }),
      ),
    putBack: (friend) =>
      change(async () => {
        const again = addedAgainAs(book.data, friend)
        if (again) return restoredIf(await merge(again, friend), 'merged')
        if (book.data.friends.length >= MAX_FRIENDS) return 'full'
        return restoredIf(await book.update(({ friends }) => friends.push(friend)))
      }),
    erase,
    summarise: (friend) => ({ kind: 'friend', friend }),
  }
}
