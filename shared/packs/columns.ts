import { isFilled, type Row } from '../files/cells'
import { tidy } from '../text'
import { isGroupName, isKorean, isSentence, translationsOf } from './gloss'
import { holdsWords, type Column } from './header'

export interface Layout {
  columns: Column[]
  /** Where the words and their glosses are, if the glosses translate. Each row then shows which side is Korean. */
  pair?: [term: number, gloss: number]
}

/** Enough rows to tell what a column holds. */
const SAMPLED_ROWS = 300

const cellsAt = (rows: readonly Row[], at: number): string[] => rows.map(({ cells }) => tidy(cells[at] ?? ''))

const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / Math.max(items.length, 1)

/** Each row's cells in two columns, where it has both, and once however often it is repeated. */
function pairsAt(rows: readonly Row[], first: number, second: number): [string, string][] {
  const sample = rows.slice(0, SAMPLED_ROWS)
  const seconds = cellsAt(sample, second)
  const pairs = cellsAt(sample, first).map((cell, index): [string, string] => [cell, seconds[index] ?? ''])
  const filled = pairs.filter((pair) => pair.every(isFilled))
  return [...new Map(filled.map((pair) => [pair.join('\n').toLowerCase(), pair])).values()]
}

const sharedShare = (pairs: readonly [string, string][]): number =>
  shareOf(pairs, (pair) => pairs.some((other) => other !== pair && other[1] === pair[1]))

/** A category is shared by many words. Two words may share a translation too, as "pear" and "ship" do 배. */
export function groupsWords(rows: readonly Row[], wordAt: number, at: number): boolean {
  const pairs = pairsAt(rows, wordAt, at)
  const shared = sharedShare(pairs)
  const named = shareOf(pairs, ([word, cell]) => isGroupName(cell) && !isGroupName(word))
  return named > 0.5 || shared === 1 || (pairs.length > 3 && shared > 0.5)
}

export const translatedShare = (rows: readonly Row[], wordAt: number, at: number): number =>
  shareOf(pairsAt(rows, wordAt, at), ([word, cell]) => translationsOf(word, cell).length > 0)

const explainsWords = (rows: readonly Row[], wordAt: number, at: number): boolean =>
  shareOf(pairsAt(rows, wordAt, at), ([word, cell]) => isSentence(cell) || isKorean(word) !== isKorean(cell)) >= 0.5

/** The backs of cards repeat only for the odd synonym. Too few rows to show that, and a capital marks a category. */
function backsCards(rows: readonly Row[], wordAt: number, at: number): boolean {
  const pairs = pairsAt(rows, wordAt, at)
  return sharedShare(pairs) < 0.25 && (pairs.length > 3 || shareOf(pairs, ([, cell]) => /^\p{Ll}/u.test(cell)) === 1)
}

/** Makes the meanings the other language's words, if any of them translates its word. */
export function pairUp(rows: readonly Row[], columns: Column[], gloss = columns.indexOf('meaning')): Layout {
  const term = columns.findIndex(holdsWords)
  if (gloss < 0 || columns.filter(holdsWords).length !== 1) return { columns }
  const translated = rows.find(({ cells }) => translationsOf(tidy(cells[term] ?? ''), cells[gloss] ?? '').length > 0)
  if (!translated) return { columns }
  const [first, second]: [Column, Column] = isKorean(translated.cells[term] ?? '') ? ['ko', 'en'] : ['en', 'ko']
  const paired = columns.map((column, at) => (at === term ? first : at === gloss ? second : column))
  return { columns: paired, pair: [term, gloss] }
}

/** With no header the columns are word, category, aliases, unless what they hold says otherwise. */
export function guessColumns(rows: readonly Row[], width: number): Layout {
  const columns = Array.from({ length: width }, (): Column => 'ignored')
  const used = columns.flatMap((_, at) => (rows.some(({ cells }) => isFilled(cells[at])) ? at : []))
  const holds = (at: number, pattern: RegExp): boolean =>
    shareOf(cellsAt(rows.slice(0, SAMPLED_ROWS), at).filter(isFilled), (cell) => pattern.test(cell)) > 0.8
  const [first = 0, second = 1] = used
  if (used.length > 1 && holds(first, /^\d{1,5}$/) && (used.length > 2 || !groupsWords(rows, first, second)))
    used.shift()

  const [leading = 0, next = 1] = used
  const isGroupedFirst = rows.length > 1 && groupsWords(rows, next, leading) && !groupsWords(rows, leading, next)
  if (used.length > 1 && isGroupedFirst) columns[used.shift() ?? 0] = 'category'
  const [wordAt = 0, ...others] = used
  columns[wordAt] = 'word'
  for (const at of others) {
    const lacks = (column: Column): boolean => !columns.includes(column)
    const isNext = columns
      .slice(wordAt + 1, at)
      .every((column, gap) => column === 'ignored' && used.includes(wordAt + 1 + gap))
    // A pronunciation or a part of speech.
    if (holds(at, /^(\[.*\]|\/.*\/|(n|v|adj|adv|noun|verb|adjective|adverb)\.?|명사|동사|형용사|부사)$/i)) continue
    if (lacks('category') && groupsWords(rows, wordAt, at)) columns[at] = 'category'
    else if (isNext && explainsWords(rows, wordAt, at)) columns[at] = 'meaning'
    else if (isNext && lacks('category')) columns[at] = backsCards(rows, wordAt, at) ? 'meaning' : 'category'
    else if (lacks('meaning') || ![columns.indexOf('meaning'), at].some((each) => explainsWords(rows, wordAt, each)))
      columns[at] = 'aliases'
    else if (translatedShare(rows, wordAt, at) > 0.5) columns[at] = 'aliases'
  }
  return pairUp(rows, columns)
}
