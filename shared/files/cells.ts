import Papa from 'papaparse'

/** A line of a list or a sheet, with its number there, from 1. */
export interface Row {
  row: number
  cells: string[]
}

export interface Sheet {
  name: string
  /** Without the empty ones. */
  rows: Row[]
}

export const SEPARATORS = ['\t', ';', ',', '|']

export const isFilled = (cell = ''): boolean => cell.trim() !== ''

export const filledRows = (grid: readonly string[][]): Row[] =>
  grid.flatMap((cells, index) => (cells.some(isFilled) ? { row: index + 1, cells } : []))

/** With one kind of line end, and without the `sep=;` line that is meant for Excel or the code fence of a chat. */
export const plainLines = (text: string): string =>
  text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/^("?sep=."?|```\w*) *$/gim, '')

/** Delimited text as rows: all, or those of its first `lines`. `unclosedAt` is a row whose quote never ends. */
export function splitCells(text: string, delimiter: string, lines = 0): { rows: Row[]; unclosedAt?: number } {
  // The parser sees a quote only straight after a separator, and people type a space there.
  const tight = delimiter === '\t' ? text : text.replace(new RegExp(`([${delimiter}]) +(?="[^"\\n]+")`, 'g'), '$1')
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, preview: lines, newline: '\n' })
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes')
  return { rows: filledRows(data), unclosedAt: unclosed && (unclosed.row ?? 0) + 1 }
}
