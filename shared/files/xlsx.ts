import { unzipSync, zipSync, type Unzipped } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { filledRows, type Sheet } from './cells'

const MAX_UNPACKED_BYTES = 30_000_000
const MAX_CELLS = 5_000_000

/** Null if they are too large, which is known before they are unpacked. */
function partsOf(bytes: Uint8Array): Unzipped | null {
  let total = 0
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) =>
      /\.xml(\.rels)?$/.test(name) && (total += Math.max(size, originalSize)) <= MAX_UNPACKED_BYTES,
  })
  return total > MAX_UNPACKED_BYTES ? null : parts
}

const columnNumber = (letters: string): number =>
  Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0)

/** The library fills in every cell up to the furthest value, so one stray value can cost gigabytes. */
function cellsSpanned(part: Uint8Array): number {
  let [lastRow, rows, columns] = [0, 0, 0]
  const addresses = /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g
  for (const [, letters = '', row, isEmpty] of new TextDecoder().decode(part).matchAll(addresses)) {
    lastRow = Math.max(lastRow, Number(row))
    if (letters === '' || isEmpty) continue
    rows = Math.max(rows, Number(row))
    columns = Math.max(columns, columnNumber(letters))
  }
  return Math.max(lastRow, rows * columns)
}

/** A date is given as its day. */
function textOf(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return String(value)
  return value ? JSON.stringify(value).slice(1, 11) : ''
}

/** A workbook's sheets that have something in them, as text. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[] | 'damaged' | 'hugeSheet'> {
  try {
    const parts = partsOf(bytes)
    if (!parts || Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0) > MAX_CELLS)
      return 'hugeSheet'
    // Handed over uncompressed: the library inflates large parts in a blob worker, which the page's CSP forbids.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }))
    return sheets
      .map(({ sheet, data }) => ({ name: sheet, rows: filledRows(data.map((cells) => cells.map(textOf))) }))
      .filter(({ rows }) => rows.length > 0)
  } catch {
    return 'damaged'
  }
}
