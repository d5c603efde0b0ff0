import { filledRows } from '../files/cells'
import { tidy } from '../text'
import { columnsNamed, holdsWords, isOtherLanguage } from './header'
import { headedTable, listTable, tableOf, type Table } from './table'

const MOST_KEYS = 50

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const isList = (value: unknown): value is unknown[] => Array.isArray(value)

function cellOf(value: unknown): string {
  if (isList(value)) return value.flatMap((item) => (isList(item) ? [] : cellOf(item))).join('/')
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}

/** A list may open with a heading in brackets, such as "[Week 3]". */
export const looksLikeJson = (text: string): boolean =>
  /^\s*(\/\/.*\n\s*)?(\{\s*(["'}]|\w+:)|\[\s*["'“{[\]]|\[[^\],]*,[^\]]*\]\s*$)/.test(text)

function entriesTable(entries: readonly unknown[]): Table | null {
  if (entries.some(isList))
    return tableOf(filledRows(entries.map((entry) => (isList(entry) ? entry : [entry]).map(cellOf))))
  if (!entries.some(isRecord))
    return listTable({ rows: filledRows(entries.map((entry) => [tidy(cellOf(entry))])), headings: [] }, false)
  const keys = [...new Set(entries.filter(isRecord).flatMap(Object.keys))].slice(0, MOST_KEYS)
  const wordKey = keys[columnsNamed(keys).findIndex(holdsWords)]
  if (wordKey === undefined) return null
  const records = entries.map((entry) => (isRecord(entry) ? entry : { [wordKey]: entry }))
  return headedTable([], keys, filledRows(records.map((record) => keys.map((key) => cellOf(record[key])))))
}

/** A list, or an object that holds a list, a list for each category, or a gloss for each word. Null if it has no words. */
export function jsonTable(json: unknown): Table | null {
  if (!isRecord(json)) return isList(json) ? entriesTable(json) : null
  const fields = Object.entries(json)
  const lists = fields.flatMap(([key, value]) => (isList(value) ? { key, value } : []))
  const named = lists.find(({ key }) => /^(words|items|data|list|cards|단어)$/i.test(key))
  const held = named ?? lists.find(({ value }) => value.some(isRecord))
  if (held) {
    const table = entriesTable(held.value)
    return table && { ...table, title: tidy(cellOf(json.title ?? json.name)) }
  }
  // "Italian" is more likely a category here than a column.
  if (columnsNamed(Object.keys(json).filter((key) => !isOtherLanguage(key))).some(holdsWords))
    return entriesTable([json])
  if (lists.length > 0)
    return entriesTable(lists.flatMap(({ key, value }) => value.map((word) => ({ word, category: key }))))
  return fields.some(([, value]) => isRecord(value)) ? null : entriesTable(fields)
}
