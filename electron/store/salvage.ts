import type { Format } from '../../shared/formats/format'
import type { Reading } from './durable'

/** A row that broke its schema, as it was found. */
export interface BadRow {
  where: string
  why: string
  row: unknown
}

export interface Salvaged<Data> {
  data: Data
  badRows: BadRow[]
}

type Container = Record<PropertyKey, unknown>

/** The path of the row that holds a fault. A field outside any list, such as one setting, is a row of its own. */
function rowPath(fault: readonly PropertyKey[], innerRows: string | undefined): PropertyKey[] {
  const outer = fault.findIndex((key) => typeof key === 'number')
  const isInner = fault[outer + 1] === innerRows && typeof fault[outer + 2] === 'number'
  return fault.slice(0, outer < 0 ? 1 : outer + (isInner ? 3 : 1))
}

/** All that is good in a document, and the rows that are not. Null if nothing can be made of it. */
export function salvage<Data>(reading: Reading<Data>, format: Format<Data>, defaults: Data): Salvaged<Data> | null {
  if (reading.state === 'good') return { data: reading.data, badRows: [] }
  if (reading.state !== 'damaged') return null
  const data = structuredClone(reading.invalid)
  const badRows = new Map<string, BadRow>()
  const holed = new Set<unknown[]>()
  for (const { path, message } of format.schema.safeParse(data).error?.issues ?? []) {
    const keys = rowPath(path, format.innerRows)
    const [where, key] = [keys.join('.'), keys.pop()]
    if (key === undefined) return null
    const rowsIn = (root: unknown): Container | undefined =>
      keys.reduce((node, each) => node?.[each] as Container | undefined, root as Container | undefined)
    const rows = rowsIn(data)
    if (!rows || badRows.has(where)) continue
    badRows.set(where, { where, why: `${path.join('.')}: ${message}`, row: rowsIn(reading.invalid)?.[key] })
    if (Array.isArray(rows)) holed.add(rows)
    rows[key] = Array.isArray(rows) ? undefined : structuredClone((defaults as Container)[key])
  }
  for (const rows of holed) for (const row of rows.splice(0)) if (row !== undefined) rows.push(row)
  const parsed = format.schema.safeParse(data)
  return parsed.success ? { data: parsed.data, badRows: [...badRows.values()] } : null
}

function rowsOf(data: unknown): string[] {
  const lists = Array.isArray(data) ? [data] : Object.values(data as Container).filter(Array.isArray)
  return lists.flat().map((row) => JSON.stringify(row))
}

/** Whether the copy has every good row that the file has, and something that the file lacks. */
export function isBetter<Data>(copy: Salvaged<Data>, file: Salvaged<Data>): boolean {
  const [copied, own] = [new Set(rowsOf(copy.data)), new Set(rowsOf(file.data))]
  const hasMore = copied.size > own.size || copy.badRows.length < file.badRows.length
  return hasMore && [...own].every((row) => copied.has(row))
}
