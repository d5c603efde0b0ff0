import { isFilled, type Row } from '../files/cells'
import { tidy } from '../text'
import { groupsWords, guessColumns, pairUp, type Layout } from './columns'
import { isGroupName, isKorean, isSentence, splitAtLanguage, splitGloss, translationsOf } from './gloss'
import { columnsNamed, headerIndex, holdsWords, isOtherLanguage, isWide, type Column } from './header'
import { FORM_FIELD, linesOf, namesSides, type Lines } from './lines'

/** Whatever words came in, as rows and what each column was taken for. */
export interface Table extends Layout, Lines {
  /** Empty if there is none. */
  header: string[]
  /** Empty if there is none. */
  title: string
}

/** A sheet wider than this has notes or stray cells out there, and no words. */
const MOST_COLUMNS = 50
/** A line of more words than this is a run of them, not a row. */
const WIDEST_ROW = 4
const BETWEEN_WORDS = /[,;，、](?![^()]{0,80}\))/
/** How an explanation reads: "a big, hot mountain", "크고, 뜨거운 산" or "즐겁다, 반갑다", but not "a crab, a shell". */
const EXPLAINING = /^([Aa]n?|[Tt]he|[Tt]o) \p{Ll}(?![^,]*, (an?|the) )|^[^,]+고, \S+ \S+$|^[^,]+다,[^,]+다$/u

const isLowerCase = (label: string): boolean => /^\p{Ll}/u.test(label)

const unquoted = (text: string): string => tidy(text).replace(/^["“]([^"”]+)["”]$/, '$1')

const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((width, { cells }) => Math.max(width, cells.map(isFilled).lastIndexOf(true) + 1), 0)

/** A heading above the first word is the title, unless it is only the first of several sections. */
function titled({ rows, headings }: Lines): Lines & { title: string } {
  const top = rows[0]?.row ?? 0
  const first = headings.find(({ row, text }) => row < top && !FORM_FIELD.test(text) && !namesSides(text))
  const isOneOfSections =
    first === headings.filter(({ row }) => row < top).at(-1) && headings.some(({ row }) => row > top)
  const title = isOneOfSections ? undefined : first
  return { rows, title: title?.text ?? '', headings: headings.filter((heading) => heading !== title) }
}

/** The category that headings give each row, where it has none of its own. */
function withCategories(table: Table, { categories }: Lines): Table {
  if (!categories) return table
  const columns: Column[] = table.columns.includes('category') ? table.columns : [...table.columns, 'category']
  const rows = table.rows.map(({ row, cells }) => ({
    row,
    cells: columns.map((column, at) => cells[at] || (column === 'category' && categories.get(row)) || ''),
  }))
  return { ...table, columns, rows }
}

interface Labelled {
  label: string
  /** Empty unless they are short and follow a colon. */
  listed: string[]
  isOneLanguage: boolean
}

/** "Fruit: apple, pear" as its label and words. */
function labelled(line: string): Labelled {
  const [label = '', gloss = ''] = splitGloss(line) ?? []
  const listed = gloss.split(BETWEEN_WORDS).map(tidy).filter(isFilled)
  const isOneLanguage = label !== '' && isKorean(label) === isKorean(gloss)
  const mayList = isGroupName(label) || (isOneLanguage && !EXPLAINING.test(gloss))
  const isListing = mayList && /^\s*[:：]/.test(line.slice(label.length)) && !listed.some(isSentence)
  return { label, listed: isListing ? listed : [], isOneLanguage }
}

/** A label with a word or two may as well be a gloss, as "glad: happy, joyful" is, so the whole list decides. */
function listsGroups(lines: readonly string[]): boolean {
  const all = lines.map(labelled).filter(({ isOneLanguage }) => isOneLanguage)
  const groups = all.filter(({ listed }) => listed.length > 1)
  const isNamed = groups.some(({ label }) => isGroupName(label) || !isLowerCase(label))
  const explained = all.filter(({ label, listed }) => listed.length === 0 && !isLowerCase(label))
  return isNamed && groups.length * 2 >= all.length && groups.length > explained.length
}

/** A line's entries, each as its word, gloss and category. */
function entriesOf(line: string, isRunOn: boolean, isGrouped: boolean): string[][] {
  const pieces = isRunOn ? line.split(BETWEEN_WORDS).map(unquoted).filter(isFilled) : [line]
  const entries = pieces.map((piece) => splitGloss(piece) ?? [piece])
  const whole = splitGloss(line)
  const [first = ''] = pieces
  const { label, listed, isOneLanguage } = labelled(line)
  if (isGrouped && isOneLanguage && listed.length === 1 && !isLowerCase(label)) return [[...listed, '', label]]
  if (!whole || entries[0]?.length === 1 || /[)）]$/.test(first) || entries.every(({ length }) => length > 1))
    return entries
  // "Fruit: apple, pear" lists words, and "bank: 은행, 둑" explains one.
  const isGroup = listed.length > (isGroupName(label) ? 0 : isGrouped ? 1 : 2)
  return isGroup ? listed.map((word) => [word, '', label]) : [whole]
}

function listLayout(lines: readonly Row[], isRunOn: boolean): Layout & { rows: Row[] } {
  const texts = lines.map(({ cells }) => cells.find(isFilled) ?? '')
  const spaced = texts.map((text) => (splitGloss(text) ? null : splitAtLanguage(text)))
  const isSpaced = texts.length > 1 && spaced.filter(Boolean).length * 2 > texts.length
  const isGrouped = listsGroups(texts)
  const entries = texts.map((text, index) =>
    isSpaced && spaced[index] ? [spaced[index]] : entriesOf(text, isRunOn, isGrouped),
  )
  const rows = lines.flatMap(({ row }, index) => entries[index]?.map((cells) => ({ row, cells })) ?? [])
  const width = widthOf(rows)
  const across = entries[0]?.length ?? 0
  // Even lines keep their columns, so that the owner can say that one of them is something else.
  if (width === 1 && lines.length > 1 && across <= WIDEST_ROW && entries.every(({ length }) => length === across))
    return {
      rows: lines.map(({ row }, index) => ({ row, cells: entries[index]?.flat() ?? [] })),
      columns: Array.from({ length: across }, () => 'word'),
    }
  if (width === 2 && groupsWords(rows, 0, 1)) return { rows, columns: ['word', 'category'] }
  return { rows, ...pairUp(rows, (['word', 'meaning', 'category'] as const).slice(0, width)) }
}

/** With `isRunOn`, commas part a line's words. Otherwise each line is one entry. */
export function listTable(lines: Lines, isRunOn: boolean): Table {
  return withCategories({ ...titled(lines), header: [], ...listLayout(lines.rows, isRunOn) }, lines)
}

/** A worksheet saves paper by setting several tables side by side. This puts them one after another. */
function unfolded(header: string[], rows: Row[]): { header: string[]; rows: Row[] } {
  const names = header.map(tidy)
  const at = columnsNamed(names).findIndex(holdsWords)
  const period = names.indexOf(names[at] ?? '', at + 1) - at
  if (period < 2) return { header, rows }
  const starts = Array.from({ length: Math.ceil(header.length / period) }, (_, index) => index * period)
  return {
    header: header.slice(0, period),
    rows: starts
      .flatMap((start) => rows.map(({ row, cells }) => ({ row, cells: cells.slice(start, start + period) })))
      .filter(({ cells }) => cells.some(isFilled)),
  }
}

export function headedTable(above: readonly Row[], names: string[], below: readonly Row[]): Table {
  // Tables joined end to end repeat their header, and one in Markdown has a rule under it.
  const body = below.filter(({ cells }) => cells.join() !== names.join() && !/^[ :]*---[- :]*$/.test(cells.join('')))
  const { header, rows } = unfolded(names, body)
  const named = columnsNamed(header)
  // Aliases typed with no quotes run on past the last column.
  const beyond: Column = named.at(-1) === 'aliases' ? 'aliases' : 'ignored'
  const columns = Array.from({ length: Math.min(Math.max(header.length, widthOf(rows)), MOST_COLUMNS) }, (_, at) =>
    at < header.length ? (named[at] ?? 'ignored') : beyond,
  )
  const headings = above.map(({ row, cells }) => ({ row, text: tidy(cells.join(' ')).replace(/^#+ |:$/, '') }))
  // Beside Korean, a meaning in Spanish would pass for the English word.
  const gloss = columns.findIndex((column, at) => column === 'meaning' && !isOtherLanguage(header[at]))
  return { ...titled({ rows, headings }), header, ...pairUp(rows, columns, gloss) }
}

/** Flashcards typed by hand line their second side up with as many tabs as it takes. */
function aligned(rows: Row[]): Row[] {
  const tight = rows.map(({ row, cells }) => ({ row, cells: cells.filter(isFilled) }))
  const isCard = ({ cells: [term = '', gloss, more] }: Row): boolean =>
    gloss !== undefined && more === undefined && translationsOf(term, gloss).length > 0
  return tight.every(isCard) && rows.some(({ cells }) => isFilled(cells[1])) ? tight : rows
}

/** Rows of cells, from a sheet or from delimited text. */
export function tableOf(grid: readonly Row[]): Table {
  const at = headerIndex(grid, true)
  const header = grid[at]
  if (header) return headedTable(grid.slice(0, at), header.cells, grid.slice(at + 1))
  const lines = linesOf(grid)
  const [only, more] = lines.rows
  // A sheet with its words across the top row.
  if (only && !more && only.cells.filter(isFilled).length > WIDEST_ROW)
    return listTable({ ...lines, rows: only.cells.filter(isFilled).map((cell) => ({ ...only, cells: [cell] })) }, false)
  if (!lines.rows.some(isWide)) return listTable(lines, false)
  const rows = aligned(lines.rows)
  const layout = guessColumns(rows, Math.min(widthOf(rows), MOST_COLUMNS))
  return withCategories({ ...titled({ ...lines, rows }), header: [], ...layout }, lines)
}
