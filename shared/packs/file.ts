import { kindOf } from '../files/kind'
import { MAX_PACK_FILE_BYTES, MAX_PACK_NAME_LENGTH } from '../formats/packs'
import { tidy } from '../text'
import { tableOf, type Table } from './table'
import { tableOfText } from './text'
import { MOST_ROWS, refuse, type WordsRefusal } from './words'

export interface WordSheet {
  /** Empty outside a workbook. */
  name: string
  table: Table
}

/** The sheet that is most likely to hold the words comes first. */
export type WordsFile = { ok: true; sheets: [WordSheet, ...WordSheet[]] } | WordsRefusal

/** A list's title, or else the file's name. What stands above a header is as often a note as a title. */
export function packNameOf({ title, header }: Table, fileName = ''): string {
  const stem = tidy(fileName.replace(/\.\w+$/, ''))
  return (header.length > 0 ? stem || title : title || stem).slice(0, MAX_PACK_NAME_LENGTH).trim()
}

async function readWorkbook(bytes: Uint8Array): Promise<WordsFile> {
  const { readSheets } = await import('../files/xlsx')
  const read = await readSheets(bytes)
  if (typeof read === 'string') return refuse(read)
  if (read.some(({ rows }) => rows.length > MOST_ROWS)) return refuse('tooMany')
  const sheets = read.map(({ name, rows }) => ({ name, table: tableOf(rows) }))
  // A cover sheet has no header, and only a line or two.
  const first =
    sheets.find(({ table }) => table.header.length > 0 && table.rows.length > 0) ??
    sheets.find(({ table }) => table.rows.length > 2) ??
    sheets[0]
  return first ? { ok: true, sheets: [first, ...sheets.filter((sheet) => sheet !== first)] } : refuse('empty')
}

/** The one reader of word files. It goes by the content; the name only tells a table from a list. */
export async function readWordsFile(bytes: Uint8Array, fileName: string): Promise<WordsFile> {
  if (bytes.length > MAX_PACK_FILE_BYTES) return refuse('tooLarge')
  const text = new TextDecoder().decode(bytes)
  const kind = kindOf(bytes, text)
  if (kind === 'xlsx') return readWorkbook(bytes)
  if (kind === 'notUtf8' && /\.xlsx$/i.test(fileName)) return refuse('damaged')
  if (kind !== 'text') return refuse(kind)
  const table = tableOfText(text, fileName.replace(/\.xlsx?$/i, '.csv'))
  return 'cause' in table ? table : { ok: true, sheets: [{ name: '', table }] }
}
