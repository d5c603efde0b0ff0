import { filledRows, isFilled, plainLines, SEPARATORS, splitCells, type Row } from '../files/cells'
import { MAX_PACK_FILE_BYTES } from '../formats/packs'
import { readDirectives } from './anki'
import { groupsWords, translatedShare } from './columns'
import { splitGloss } from './gloss'
import { columnsNamed, headerIndex, isWide, TOP_ROWS } from './header'
import { jsonTable, looksLikeJson } from './json'
import { linesOf } from './lines'
import { listTable, tableOf, type Table } from './table'
import { MOST_ROWS, refuse, type WordsRefusal } from './words'

/** Past the titles and empty rows, and far enough to see what the columns hold. */
const TRIED_LINES = 5 * TOP_ROWS

/** Several times what a full pack needs. Text beyond these would take many seconds to refuse. */
const LONGEST_LINE = 500_000
const MOST_CELLS = 500_000

const INNER_TAB = /\S *\t+ *\S/

interface Trial {
  separator: string
  rows: Row[]
  /** How many of its columns a header names. */
  named: number
}

/** The one that reveals a header, or else the one that splits most of the top rows. */
function bestTrial(text: string, isTable: boolean): Trial {
  const trials = SEPARATORS.map((separator) => {
    const { rows } = splitCells(text, separator, TRIED_LINES)
    const named = columnsNamed(rows[headerIndex(rows, isTable)]?.cells ?? []).filter(Boolean).length
    const split = rows.filter(({ cells }) => cells.length > 1).length
    return { separator: split > 0 ? separator : ',', rows, named, merit: named * TRIED_LINES + split }
  })
  return trials.reduce((a, b) => (b.merit > a.merit ? b : a))
}

/** Lines such as "apple,사과" or "stapler,Office" are rows where the second cells translate the first, or group them. */
function readsAsRows({ rows: tried }: Trial): boolean {
  const { rows } = linesOf(tried)
  const wide = rows.filter(isWide)
  if (wide.length < 2 || wide.length * 2 <= rows.length) return false
  const at = wide.every(({ cells }) => /^\d+$/.test(cells[0] ?? '') && isFilled(cells[2])) ? 1 : 0
  if (wide.some(({ cells }) => splitGloss(cells[at] ?? ''))) return false
  return translatedShare(wide, at, at + 1) > 0.7 || groupsWords(wide, at, at + 1)
}

function readJson(text: string): Table | WordsRefusal {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    return refuse('badJson')
  }
  return jsonTable(json) ?? refuse('otherJson')
}

/** A bullet or number that a word processor has set off with a tab. */
const withoutTabbedMarks = (text: string): string =>
  text.replace(/^[ \t]{0,20}([^\s"]{0,5}[^\s\p{L}\p{N}])\t/gmu, '$1 ')

/** A line from a spreadsheet, among many that are typed as "word - meaning", is one more of those. */
function withoutStrayTabs(text: string): string {
  const lines = withoutTabbedMarks(text).split('\n')
  const filled = lines.filter(isFilled)
  const typed = filled.filter((line) => !INNER_TAB.test(line))
  const isMixed = typed.length < filled.length && typed.filter(splitGloss).length * 2 > filled.length
  return isMixed ? lines.map((line) => line.trim().replace(/\t+/, ' - ').replaceAll('\t', ' ')).join('\n') : text
}

/**
 * A list has a word to each line or comma. A table has one to each row, and is a .csv or .tsv file, anything with a
 * header, cells pasted from a spreadsheet, or flashcards.
 */
export function tableOfText(written: string, fileName = ''): Table | WordsRefusal {
  if (written.length > MAX_PACK_FILE_BYTES) return refuse('tooLarge')
  const { text, separator, deck, clean } = readDirectives(plainLines(written))
  if (looksLikeJson(text) || (/\.json$/i.test(fileName) && /^\s*[[{]/.test(text))) return readJson(text)
  const texts = text.split('\n')
  const isVast =
    texts.some(({ length }) => length > LONGEST_LINE) || text.split(/[,;|\t]/, MOST_CELLS).length === MOST_CELLS
  const lines = isVast ? [] : filledRows(texts.map((line) => [line]))
  if (isVast || lines.length > MOST_ROWS) return refuse('tooMany')

  const isSaidToBeTable = separator !== undefined || /\.[ct]sv$/i.test(fileName)
  const evened = isSaidToBeTable ? text : withoutStrayTabs(text)
  if (evened !== text) return tableOfText(evened, fileName)
  const isTable = isSaidToBeTable || INNER_TAB.test(withoutTabbedMarks(text))
  const trial = bestTrial(text, isTable)
  if (!isTable && trial.named === 0 && !readsAsRows(trial)) {
    const marked = lines.map(({ row, cells }) => ({ row, cells: cells.flatMap((line) => line.split('\t')) }))
    const { rows, ...around } = linesOf(marked)
    const joined = rows.map(({ row, cells }) => ({ row, cells: [cells.filter(isFilled).join(', ')] }))
    return listTable({ ...around, rows: joined }, true)
  }
  const { rows, unclosedAt } = splitCells(text, separator && text.includes(separator) ? separator : trial.separator)
  if (unclosedAt) return { ...refuse('unclosedQuote'), row: unclosedAt }
  const table = tableOf(rows.map(clean))
  // The back of a card is its answer, in whatever language, and never a hint.
  const isCards = separator !== undefined && table.header.length === 0
  const columns = table.columns.map((column, at) => (isCards && at === 1 && column === 'category' ? 'meaning' : column))
  return { ...table, columns, title: table.title || deck }
}
