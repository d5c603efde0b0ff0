import { randomUUID } from 'node:crypto'
import { KEPT_DAYS, type Deleted, type DeletedItems, type DeletedKind } from '../../shared/formats/deleted'
import type { DeletedSummary, Restoration } from '../../shared/protocol/deleted'
import type { Announce, HandlersOf } from '../../shared/protocol/owner'
import type { Clock } from '../system/clock'
import type { Store } from '../store/store'

const DAY_MS = 24 * 60 * 60 * 1000

/** How one kind of thing leaves its collection, and comes back to it. */
export interface Collection<Item> {
  has: (item: Item) => boolean
  /** True once it is out of the collection on disk. */
  take: (item: Item) => Promise<boolean>
  putBack: (item: Item) => Promise<Restoration>
  /** Removes the files that only it names. */
  erase?: (item: Item) => Promise<unknown>
  /** Null if there is nothing left to show or restore. */
  summarise: (item: Item) => DeletedSummary | null
}

export type Collections = { [Kind in DeletedKind]: Collection<DeletedItems[Kind]> }

/**
 * Recently deleted. A thing is written to its new place before it leaves the old, so a crash in between leaves it in
 * both, and then its collection's word stands.
 */
export class Bin {
  private lastTask: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly store: Store,
    private readonly collections: Collections,
    private readonly clock: Clock,
    private readonly announce: Announce,
  ) {}

  readonly handlers: HandlersOf<'deleted'> = {
    'deleted.list': () =>
      this.store.deleted.data
        .flatMap((row) => {
          const [summary, daysLeft] = [this.collectionOf(row).summarise(row.item), this.daysLeft(row)]
          return summary && daysLeft > 0 ? { id: row.id, daysLeft, summary } : []
        })
        .reverse(),
    'deleted.restore': ({ id }) =>
      this.inTurn(async () => {
        const row = this.store.deleted.data.find((each) => each.id === id)
        if (!row) return 'restored'
        const collection = this.collectionOf(row)
        const restoration = collection.has(row.item) ? 'restored' : await collection.putBack(row.item)
        if (restoration !== 'full' && restoration !== 'notStored') await this.drop([row])
        return restoration
      }),
    'deleted.erase': ({ ids }) => this.inTurn(() => this.erase(({ id }) => ids.includes(id))),
  }

  /** True once it has moved on disk. */
  add<Kind extends DeletedKind>(kind: Kind, item: DeletedItems[Kind]): Promise<boolean> {
    return this.inTurn(async () => {
      const collection = this.collections[kind]
      // A second press of Delete.
      if (!collection.has(item)) return true
      const row = { id: randomUUID(), deletedAt: this.clock.date().toISOString(), kind, item } as Deleted
      return (await this.store.deleted.update((rows) => rows.push(row))) && collection.take(item)
    })
  }

  /** Erases what has had its days, and forgets what is back in its collection. */
  sweep(): Promise<boolean> {
    return this.inTurn(() => this.erase((row) => this.daysLeft(row) <= 0 || this.collectionOf(row).has(row.item)))
  }

  private collectionOf({ kind }: Deleted): Collection<Deleted['item']> {
    return this.collections[kind] as Collection<Deleted['item']>
  }

  private daysLeft({ deletedAt }: Deleted): number {
    return Math.min(KEPT_DAYS, Math.ceil(KEPT_DAYS - (this.clock.date().getTime() - Date.parse(deletedAt)) / DAY_MS))
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const work = this.store.track(this.lastTask.then(task))
    this.lastTask = work.then(() => this.announce('deleted.list'), console.error)
    return work
  }

  private drop(gone: readonly Deleted[]): Promise<boolean> {
    const ids = new Set(gone.map(({ id }) => id))
    return this.store.deleted.update((rows) => {
      for (const row of rows.splice(0)) if (!ids.has(row.id)) rows.push(row)
    })
  }

  /** The rows first, so that no row ever names a file that is not there. */
  private async erase(isChosen: (row: Deleted) => boolean): Promise<boolean> {
    const chosen = this.store.deleted.data.filter(isChosen)
    if (chosen.length === 0) return true
    if (!(await this.drop(chosen))) return false
    for (const row of chosen) {
      const collection = this.collectionOf(row)
      if (!collection.has(row.item)) await collection.erase?.(row.item)
    }
    return true
  }
}

export const restoredIf = (isStored: boolean, how: Restoration = 'restored'): Restoration =>
  isStored ? how : 'notStored'

/** The ids of the pictures that no longer hang in the gallery. */
export const deletedIn = ({ gallery }: Store): Set<string> => new Set([...gallery.data.bin, ...gallery.data.erased])
