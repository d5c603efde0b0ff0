import type { WordSheet } from '../../../shared/packs/file'
import type { Column } from '../../../shared/packs/header'
import { writeWords } from '../../../shared/packs/read'
import type { Table } from '../../../shared/packs/table'
import { tableOfText } from '../../../shared/packs/text'
import { wordsOf, type WordList, type Words } from '../../../shared/packs/words'

/** The file that was added last. It is kept until the text is edited, so that it can be read in another way. */
export interface AddedFile {
  sheets: WordSheet[]
  sheet: WordSheet
  columns: Column[]
  /** What was there before it. */
  earlier: Words
}

export interface Draft {
  text: string
  /** The owner's columns for the text, which hold for as long as the guess that they correct. */
  chosen?: { guessed: Column[]; columns: Column[] }
  file?: AddedFile
}

export interface Reading {
  /** Null if the text cannot be read. */
  table: Table | null
  columns: Column[]
  list: WordList
}

export const NO_WORDS: Words = { ok: true, words: [], headwords: [], skipped: [], repeats: [] }

/** A file's words join those already there. */
function joined({ earlier, sheet, columns }: AddedFile): WordList {
  const added = wordsOf(sheet.table, columns, earlier.words)
  if (!added.ok) return added.cause === 'empty' && earlier.words.length > 0 ? earlier : added
  return { ...added, words: [...earlier.words, ...added.words], skipped: [...earlier.skipped, ...added.skipped] }
}

export function readDraft({ text, chosen, file }: Draft): Reading {
  if (file) return { table: file.sheet.table, columns: file.columns, list: joined(file) }
  const table = tableOfText(text)
  if ('cause' in table) return { table: null, columns: [], list: table }
  const columns = chosen?.guessed.join() === table.columns.join() ? chosen.columns : table.columns
  return { table, columns, list: wordsOf(table, columns) }
}

export function withFile(file: AddedFile): Draft {
  const list = joined(file)
  return { text: writeWords((list.ok ? list : file.earlier).words), file }
}

export function withColumns(draft: Draft, table: Table, columns: Column[]): Draft {
  return draft.file ? withFile({ ...draft.file, columns }) : { ...draft, chosen: { guessed: table.columns, columns } }
}
