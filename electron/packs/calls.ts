import { randomUUID } from 'node:crypto'
import { MAX_PACKS, type Pack } from '../../shared/formats/packs'
import type { HandlersOf } from '../../shared/protocol/owner'
import type { Store } from '../store/store'

export function packCalls({ packs }: Store, changed: () => void): HandlersOf<'packs'> {
  function change(task: (all: Pack[]) => void): Promise<boolean> {
    const stored = packs.update(task)
    changed()
    return stored
  }
  const indexOf = (id?: string): number => packs.data.findIndex((pack) => pack.id === id)

  return {
    'packs.list': () => packs.data.map(({ id, name, words }) => ({ id, name, count: words.length })),
    'packs.get': ({ id }) => packs.data[indexOf(id)] ?? null,
    async 'packs.save'({ id = randomUUID(), name, text }) {
      const { readWords } = await import('../../shared/packs/read')
      const list = readWords(text)
      if (!list.ok || list.words.length === 0) return 'noWords'
      if (indexOf(id) < 0 && packs.data.length >= MAX_PACKS) return 'full'
      await change((all) => (all[indexOf(id) < 0 ? all.length : indexOf(id)] = { id, name, words: list.words }))
      return { id }
    },
    'packs.delete': ({ id }) => change((all) => indexOf(id) >= 0 && all.splice(indexOf(id), 1)),
  }
}
