import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import * as z from 'zod'
import type { Format } from '../../shared/formats/format'
import { errorCode } from '../system/errors'

const envelope = z.object({ version: z.int().positive(), data: z.unknown().optional() })

/** Below this, compiling a schema takes longer than it saves. */
const COMPILE_FROM_BYTES = 200_000

export type Reading<Data> =
  | { state: 'good'; data: Data }
  /** `invalid` is its data, where that is sound JSON and only breaks the schema. */
  | { state: 'damaged'; invalid?: unknown }
  | { state: 'missing' | 'newer' }
  | { state: 'unreadable'; code: string }

/** Throws unless the bytes are JSON in UTF-8. */
export function parseJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
}

export function decode<Data>(bytes: Uint8Array, format: Format<Data>): Reading<Data> {
  try {
    const { version, data } = envelope.parse(parseJson(bytes))
    if (version > format.version) return { state: 'newer' }
    const schema = bytes.length < COMPILE_FROM_BYTES ? format.schema : z.compile(format.schema)
    if (format.isVerbatim && z.validate(schema, data)) return { state: 'good', data: data as Data }
    const parsed = schema.safeParse(data)
    return parsed.success ? { state: 'good', data: parsed.data } : { state: 'damaged', invalid: data }
  } catch {
    return { state: 'damaged' }
  }
}

export async function readStored<Data>(path: string, format: Format<Data>): Promise<Reading<Data>> {
  try {
    return decode(await readFile(path), format)
  } catch (error) {
    const code = errorCode(error)
    return code === 'ENOENT' ? { state: 'missing' } : { state: 'unreadable', code }
  }
}

export function encode<Data>(data: Data, format: Format<Data>): string {
  return JSON.stringify({ version: format.version, data })
}

/** The file holds its old content or all of the new, through a crash or a full disk. */
export async function writeDurably(
  path: string,
  content: string | Uint8Array | Uint8Array[],
  mode?: number,
): Promise<void> {
  const draft = `${path}.tmp`
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(draft, content, { flush: true, mode })
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw error
  }
}
