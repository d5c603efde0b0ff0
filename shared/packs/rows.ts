import Papa from 'papaparse'
import { fold } from '../text'

export type Column = 'word' | 'ko' | 'en' | 'category' | 'aliases'

/** One word's cells as they were written, and the row of the file that they came from. */
export interface Row extends Partial<Record<Column, string>> {
  row: number
}

/** Matched against folded text. */
const HEADERS: Record<Column, RegExp> = {
  word: /^(words?|terms?|answers?|단어|낱말|제시어|정답)$/,
  ko: /^(ko|korean|한국어|한글|우리말)$/,
  en: /^(en|english|영어|영단어|영어단어)$/,
  category: /^(category|categories|topics?|themes?|분류|카테고리|주제|범주)$/,
  aliases: /^(alias|aliases|synonyms?|별칭|별명|동의어|유의어|다른이름|다른정답)$/,
}
const PLAIN_ORDER: Column[] = ['word', 'category', 'aliases']
const SEPARATORS = ['\t', ';', ',', '|']
/** A header is looked for this far down, under titles and empty rows. */
const TOP_ROWS = 20
const LIST_MARK = /^\s*(?:(?:[-*•·]|[a-z]\))\s+|\(?\d+[.)](?!\d)\s*|[①-⑳]\s*)/
/** A line such as "Week 3:". */
const HEADING = /:\s*$/

const columnOf = (cell: string): Column | undefined =>
  (Object.keys(HEADERS) as Column[]).find((column) => HEADERS[column].test(fold(cell.slice(0, 40))))

const isFilled = (cell: string): boolean => cell.trim() !== ''

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, preview, newline: '\n' })
}

/** Whether the rows count themselves in their first column, as a worksheet's do. */
function isNumbered(rows: readonly string[][]): boolean {
  const filled = rows.map((cells) => cells.filter(isFilled)).filter((cells) => cells.length > 1)
  return (
    filled.length > 1 &&
    filled.every(
      ([first = ''], index) =>
        parseInt(first) === parseInt(filled[0]?.[0] ?? '') + index && /^\s*\d+\.?\s*$/.test(first),
    )
  )
}

/** One name is a header only in a table, and only as "word": a list may well hold "English" or "topic". */
function headerIndex(rows: readonly string[][], isTable: boolean): number {
  const firstWide = rows.findIndex((cells) => cells.filter(isFilled).length > 1)
  return rows.slice(0, TOP_ROWS).findIndex((cells, index) => {
    const columns = cells.flatMap((cell) => columnOf(cell) ?? [])
    if (new Set(columns).size > 1) return columns.some((column) => column !== 'category' && column !== 'aliases')
    const above = rows.slice(0, index).filter((each) => each.some(isFilled)).length
    return (
      isTable &&
      (columns[0] === 'word' || (columns[0] === 'en' && index === firstWide && isNumbered(rows.slice(index + 1)))) &&
      (above === 0 || index === firstWide || (firstWide < 0 && above === 1))
    )
  })
}

/** The one that reveals a header, or else the one that splits most of the top rows. */
function separatorOf(text: string, isTable: boolean): { separator: string; hasHeader: boolean } {
  const trials = SEPARATORS.map((separator) => {
    const rows = parse(text, separator, TOP_ROWS).data
    const header = rows[headerIndex(rows, isTable)]
    const named = header?.filter(columnOf).length ?? 0
    return { separator, hasHeader: named > 0, merit: named * 100 + rows.filter((cells) => cells.length > 1).length }
  })
  const best = trials.reduce((a, b) => (b.merit > a.merit ? b : a))
  return best.merit % 100 === 0 ? { ...best, separator: ',' } : best
}

function listRows(text: string): Row[] {
  return text
    .split('\n')
    .flatMap((line, index) =>
      (HEADING.test(line) ? '' : line)
        .split(/[,;，、\t]/)
        .flatMap((word) => (isFilled(word) ? { row: index + 1, word: word.replace(LIST_MARK, '') } : [])),
    )
}

/**
 * A list has a word to each line or comma. A table has one to each row, and is a .csv or .tsv file, anything with a
 * header, or cells pasted from a spreadsheet. An unclosed quote gives its row in place of any.
 */
export function rowsOf(written: string, isTableFile: boolean): Row[] | { unclosedAt: number } {
  const text = written.replace(/\r\n?/g, '\n').replace(/^sep=.$/im, '')
  const isPastedTable = /\S\t+\S/.test(text)
  const { separator, hasHeader } = separatorOf(text, isTableFile || isPastedTable)
  if (!isTableFile && !isPastedTable && !hasHeader) return listRows(text)

  const { data, errors } = parse(text, separator)
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes')
  if (unclosed) return { unclosedAt: (unclosed.row ?? 0) + 1 }
  const header = headerIndex(data, true)
  const columns = data[header]?.map(columnOf)
  const filled = data.filter((cells) => cells.some(isFilled))
  // A sheet with its words across the top row.
  if (!columns && filled.length === 1 && filled.flat().filter(isFilled).length > PLAIN_ORDER.length + 1)
    return listRows(text)
  const indent =
    (isNumbered(data) ? 1 : 0) +
    data.reduce((least, cells) => (cells.some(isFilled) ? Math.min(least, cells.findIndex(isFilled)) : least), Infinity)
  return data.flatMap((cells, index) => {
    // Tables joined end to end repeat their header.
    if (index <= header || !cells.some(isFilled) || cells.join() === data[header]?.join()) return []
    const row: Row = { row: index + 1 }
    cells.forEach((cell, at) => {
      // Aliases typed with no quotes run on past the last column.
      const runsOn = at >= (columns?.length ?? 0) && columns?.at(-1) === 'aliases'
      const column = runsOn ? 'aliases' : columns ? columns[at] : PLAIN_ORDER[Math.min(at - indent, 2)]
      if (column === 'aliases') row.aliases = `${row.aliases ?? ''},${cell}`
      else if (column) row[column] ??= cell
    })
    return row
  })
}
