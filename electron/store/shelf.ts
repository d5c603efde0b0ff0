import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Format } from '../../shared/formats/format'
import { encode, writeDurably } from './durable'
import { load, type Folder } from './folder'

/** Files named by id and written once, for data too bulky to rewrite with a document. */
export interface Shelf<Data> {
  put: (id: string, data: Data) => Promise<boolean>
  remove: (id: string) => Promise<boolean>
  get: (id: string) => Promise<Data | null>
}

export function openShelf<Data>(folder: Folder, name: string, format: Format<Data>): Shelf<Data> {
  const fileOf = (id: string): string => `${name}/${id}.json`
  return {
    put: (id, data) =>
      folder.writer.write(fileOf(id), () => writeDurably(join(folder.path, fileOf(id)), encode(data, format))),

    remove: (id) => folder.writer.write(fileOf(id), () => rm(join(folder.path, fileOf(id)), { force: true })),

    async get(id) {
      const loaded = await load(folder, fileOf(id), format)
      if (loaded.state === 'setAside')
        folder.problems.report({ kind: 'reset', file: fileOf(id), detail: loaded.keptAs })
      return loaded.state === 'good' ? loaded.data : null
    },
  }
}
