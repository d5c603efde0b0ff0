import { randomUUID } from 'node:crypto'
import { MAX_PACK_NAME_LENGTH, MAX_PACKS, type Pack } from '../../shared/formats/packs'
import type { HandlersOf } from '../../shared/protocol/owner'
import { personOf } from '../../shared/text'
import { restoredIf, type Bin, type Collection } from '../deleted/bin'
import type { Store } from '../store/store'

/** The owner's packs, by id. A room picks among them by name, so no two may have one. */
export class Packs implements Collection<Pack> {
  constructor(
    private readonly document: Store['packs'],
    private readonly changed: () => void,
  ) {}

  readonly has = ({ id }: Pick<Pack, 'id'>): boolean => this.indexOf(id) >= 0

  readonly take = ({ id }: Pack): Promise<boolean> => this.change((all) => all.splice(this.indexOf(id), 1))

  readonly putBack: Collection<Pack>['putBack'] = async (pack) => {
    if (this.document.data.length >= MAX_PACKS) return 'full'
    let { name } = pack
    for (let number = 2; this.isNameTaken(pack.id, name); number++)
      name = `${pack.name.slice(0, MAX_PACK_NAME_LENGTH - ` (${number})`.length)} (${number})`
    const isStored = await this.change((all) => all.push({ ...pack, name }))
    return restoredIf(isStored, name === pack.name ? 'restored' : 'renamed')
  }

  readonly summarise: Collection<Pack>['summarise'] = ({ name, words }) => ({ kind: 'pack', name, count: words.length })

  handlers(bin: Bin): HandlersOf<'packs'> {
    const { data: packs } = this.document
    return {
      'packs.list': () => packs.map(({ id, name, words }) => ({ id, name, count: words.length })),
      'packs.get': ({ id }) => packs[this.indexOf(id)] ?? null,
      'packs.save': async ({ id = randomUUID(), name, text }) => {
        const { readWords } = await import('../../shared/packs/read')
        const list = readWords(text)
        if (!list.ok || list.words.length === 0) return 'noWords'
        if (this.isNameTaken(id, name)) return 'nameTaken'
        const index = this.has({ id }) ? this.indexOf(id) : packs.length
        if (index >= MAX_PACKS) return 'full'
        await this.change((all) => (all[index] = { id, name, words: list.words }))
        return { id }
      },
      'packs.delete': ({ id }) => {
        const pack = packs[this.indexOf(id)]
        return !pack || bin.add('pack', pack)
      },
    }
  }

  private indexOf(id: string): number {
    return this.document.data.findIndex((pack) => pack.id === id)
  }

  private isNameTaken(id: string, name: string): boolean {
    return this.document.data.some((other) => other.id !== id && personOf(other.name) === personOf(name))
  }

  private change(task: (all: Pack[]) => void): Promise<boolean> {
    const stored = this.document.update(task)
    this.changed()
    return stored
  }
}
