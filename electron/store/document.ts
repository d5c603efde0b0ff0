import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Low } from 'lowdb'
import { DurableAdapter } from './adapter'
import { encode } from './durable'
import type { Folder } from './folder'
import type { DocumentKind } from './layout'

export interface StoredFile {
  file: string
  content: Buffer
}

export interface Document<Data> {
  readonly data: Data
  /** Takes effect in memory at once. True once it is on disk; false if it never will be. */
  update: (change: (data: Data) => void) => Promise<boolean>
  /** Encodes its long list ahead of a write, which is then as quick as any later one. */
  prepare: () => Promise<unknown>
  /** Its file and any bad rows, with whatever has not reached the disk. */
  snapshot: () => Promise<StoredFile[]>
}

export async function openDocument<Data>(folder: Folder, kind: DocumentKind<Data>): Promise<Document<Data>> {
  const { file, format, defaults } = kind
  const adapter = new DurableAdapter(folder, kind)
  const db = new Low(adapter, structuredClone(defaults))
  await db.read()

  // One write at a time. Changes made meanwhile all ride on the next.
  let latest = Promise.resolve(true)
  let isWaiting = false
  function save(): Promise<boolean> {
    if (adapter.isReadOnly) return Promise.resolve(false)
    if (isWaiting) return latest
    isWaiting = true
    latest = folder.writer.track(
      latest.then(() => {
        isWaiting = false
        return folder.writer.write(file, () => db.write())
      }),
    )
    return latest
  }

  if (adapter.wasRepaired) void save()
  return {
    data: db.data,
    update(change) {
      change(db.data)
      return save()
    },
    prepare: () => adapter.encode(db.data),
    async snapshot() {
      const { isReadOnly, unwritten } = adapter
      const content = isReadOnly ? await readFile(join(folder.path, file)) : Buffer.from(encode(db.data, format))
      return [{ file, content }, ...(unwritten ? [{ file: unwritten.file, content: Buffer.from(unwritten.text) }] : [])]
    },
  }
}
