import { setImmediate as letOthersRun } from 'node:timers/promises'

/** About half a millisecond's work. */
const ROWS_A_SLICE = 100

/** By its first row. */
const known = new WeakMap<object, { rows: object[]; bytes: Buffer }>()

/** Its rows are frozen, so that the same rows always mean the same bytes. */
async function encodeSlice(rows: object[]): Promise<Buffer> {
  const [first = rows] = rows
  const earlier = known.get(first)
  if (earlier?.rows.length === rows.length && rows.every((row, index) => row === earlier.rows[index]))
    return earlier.bytes
  const bytes = Buffer.from(JSON.stringify(rows.map(Object.freeze)).slice(1, -1))
  known.set(first, { rows, bytes })
  await letOthersRun()
  return bytes
}

/**
 * The JSON of a document whose one long list grows for years. Only the slices that have changed are encoded again,
 * each in a turn of its own, so that ink is relayed meanwhile. Its rows can be changed only by `changeRow`.
 */
export async function encodeInSlices(document: object, list: readonly object[]): Promise<Buffer> {
  const [rows, gap] = [[...list], `rows ${crypto.randomUUID()}`]
  const around = JSON.stringify(document, (_key, value: unknown) => (value === list ? gap : value))
  const [before, after] = around.split(`"${gap}"`)
  const pieces: Buffer[] = []
  for (let at = 0; at < rows.length; at += ROWS_A_SLICE)
    pieces.push(Buffer.from(at === 0 ? '' : ','), await encodeSlice(rows.slice(at, at + ROWS_A_SLICE)))
  return Buffer.concat([Buffer.from(`${before}[`), ...pieces, Buffer.from(`]${after}`)])
}

export function changeRow<Row>(list: Row[], earlier: Row, row: Row): void {
  const index = list.indexOf(earlier)
  if (index >= 0) list[index] = row
}
