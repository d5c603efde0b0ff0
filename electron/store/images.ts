import { existsSync } from 'node:fs'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { filetypemime } from 'magic-bytes.js'
import { writeDurably } from './durable'
import type { Folder } from './folder'

const EXTENSIONS: Partial<Record<string, string>> = {
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/apng': 'png',
  'image/gif': 'gif',
  'image/webp': 'webp',
  'image/bmp': 'bmp',
  'image/avif': 'avif',
}
const SIGNATURE_BYTES = 64

/** Bytes of a kind that every browser shows, and that can hold no script. */
export interface Image {
  bytes: Uint8Array
  extension: string
}

/** Goes by the content, whatever a name or label claims. */
export function asImage(bytes: Uint8Array): Image | null {
  const [extension] = filetypemime(bytes.subarray(0, SIGNATURE_BYTES)).flatMap((type) => EXTENSIONS[type] ?? [])
  return extension === undefined ? null : { bytes, extension }
}

/** Image files, written once. */
export interface Images {
  /** The file's name, or null if it will never be on disk. */
  put: (id: string, image: Image) => Promise<string | null>
  remove: (file: string) => Promise<boolean>
  has: (file: string) => boolean
  get: (file: string) => Promise<Uint8Array | null>
}

export function openImages({ path, writer }: Folder): Images {
  const pathOf = (file: string): string => join(path, 'images', file)
  return {
    async put(id, { bytes, extension }) {
      const file = `${id}.${extension}`
      return (await writer.write(`images/${file}`, () => writeDurably(pathOf(file), bytes))) ? file : null
    },
    remove: (file) => writer.write(`images/${file}`, () => rm(pathOf(file), { force: true })),
    has: (file) => existsSync(pathOf(file)),
    get: (file) => readFile(pathOf(file)).catch(() => null),
  }
}
