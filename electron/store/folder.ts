import { rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Format } from '../../shared/formats/format'
import type { Clock } from '../system/clock'
import { errorCode } from '../system/errors'
import { encode, readStored, writeDurably, type Reading } from './durable'
import type { Problems } from './problems'
import type { Writer } from './writer'

/** The data folder, as every kind of file in it sees it. */
export interface Folder {
  path: string
  clock: Clock
  problems: Problems
  writer: Writer
}

export type Loaded<Data> =
  | { state: 'good'; data: Data }
  | { state: 'missing' }
  | { state: 'setAside'; keptAs: string }
  /** It may hold good data that we cannot read, so it must not be written over. */
  | { state: 'untouchable' }

function leaveAlone(folder: Folder, file: string, reading: Reading<unknown>): Loaded<never> {
  if (reading.state === 'unreadable') folder.problems.report({ kind: 'unreadable', file, detail: reading.code })
  else folder.problems.report({ kind: 'newer', file, detail: '' })
  return { state: 'untouchable' }
}

/** Reads a file. A damaged one is renamed, never deleted: a person may still get something out of it. */
export async function load<Data>(folder: Folder, file: string, format: Format<Data>): Promise<Loaded<Data>> {
  const reading = await readStored(join(folder.path, file), format)
  if (reading.state === 'good') return reading
  if (reading.state === 'missing') return { state: 'missing' }
  if (reading.state !== 'damaged') return leaveAlone(folder, file, reading)
  const keptAs = `${file}.damaged-${folder.clock.date().toISOString().replace(/[:.]/g, '-')}`
  try {
    await rename(join(folder.path, file), join(folder.path, keptAs))
    return { state: 'setAside', keptAs }
  } catch (error) {
    return leaveAlone(folder, file, { state: 'unreadable', code: errorCode(error) })
  }
}

/** Files named by id, for data too bulky to rewrite with a document. */
export interface FilesById<Data> {
  put: (id: string, data: Data) => Promise<boolean>
  remove: (id: string) => Promise<boolean>
  get: (id: string) => Promise<Data | null>
}

export function openFilesById<Data>(folder: Folder, name: string, format: Format<Data>): FilesById<Data> {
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
