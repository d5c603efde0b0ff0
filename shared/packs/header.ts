import { isFilled, type Row } from '../files/cells'
import { fold } from '../text'
import { isKorean, translationsOf } from './gloss'

export const COLUMNS = ['word', 'ko', 'en', 'category', 'aliases', 'meaning', 'ignored'] as const
/** What a column is taken for. */
export type Column = (typeof COLUMNS)[number]

/** Matched against folded text. */
const HEADERS: Record<Column, RegExp> = {
  word: /^(words?|terms?|answers?|vocab(ulary)?|spelling|단어|낱말|어휘|제시어|정답|단어word|word단어)$/,
  ko: /^(word|단어)?(ko|kor|korean|한국어|한글|우리말)(words?|단어)?$/,
  en: /^(word|단어)?(en|eng|english|영어|영문|영단어)(words?|단어)?$/,
  category: /^(category|categories|topics?|themes?|분류|카테고리|주제|범주)$/,
  aliases: /^(alias|aliases|synonyms?|otherrightguesses|별칭|별명|동의어|유의어|다른이름|다른정답)$/,
  meaning:
    /^(korean|english|한국어|한글|우리말|영어|단어)?(meanings?|definitions?|translations?|description|뜻|뜻풀이|의미|해석|번역|설명|정의)(korean|한국어|한글|우리말|meaning)?$/,
  ignored:
    /^(no|num|number|id|examples?|examplesentence|sentence|partofspeech|pos|pronunciation|notes?|tags?|번호|순번|연번|품사|예문|발음|발음기호|비고|메모)$/,
}
const OTHER_LANGUAGES = new RegExp(
  '^(spanish|french|german|italian|portuguese|russian|japanese|chinese|mandarin|cantonese|vietnamese|thai|indonesian|' +
    'malay|filipino|tagalog|mongolian|hindi|arabic|hebrew|turkish|greek|latin|dutch|polish|czech|ukrainian|swedish|' +
    'danish|norwegian|finnish|espanol|francais|deutsch|italiano|portugues|русскии|日本語|中文|es|fr|de|pt|ru|ja|zh|vi|' +
    '(스페인|프랑스|불|독일|이탈리아|포르투갈|러시아|일본|일|중국|베트남|태국|인도네시아|몽골|아랍|라틴)어)$',
)
/** A header is looked for this far down, under titles and empty rows. */
export const TOP_ROWS = 20

export function columnNamed(cell: string): Column | undefined {
  if (cell.trim() === '#') return 'ignored'
  // With a separator inside, it is a line that was split by the wrong one.
  const name = /[\t,;|]/.test(cell.trim())
    ? ''
    : fold(cell.slice(0, 40)).replace(/^(뜻|의미|meaning|definition)\d$/, '$1')
  return COLUMNS.find((column) => HEADERS[column].test(name))
}

export const holdsWords = (column?: Column): boolean => column === 'word' || column === 'ko' || column === 'en'

export const isWide = ({ cells }: Row): boolean => cells.filter(isFilled).length > 1

/** "Front" and "back" are everyday words, so they name columns only as a pair. */
const isCardSides = (cells: readonly string[]): boolean =>
  /^(front,back|앞면,뒷면)$/.test(cells.slice(0, 2).map(fold).join())

export const isOtherLanguage = (cell = ''): boolean => OTHER_LANGUAGES.test(fold(cell.slice(0, 40)))

/** A language that the game is not played in holds the meanings, or the words if no other column does. */
function withLanguages(cells: readonly string[]): (Column | undefined)[] {
  const named = cells.map(columnNamed)
  const wordAt = named.some(holdsWords) ? -1 : cells.findIndex(isOtherLanguage)
  return named.map((column, at) => (at === wordAt ? 'word' : isOtherLanguage(cells[at]) ? 'meaning' : column))
}

export function columnsNamed(cells: readonly string[]): (Column | undefined)[] {
  const named = withLanguages(cells)
  return isCardSides(cells) ? ['word', 'meaning', ...named.slice(2)] : named
}

/** "English, Spanish", but not the card "Spanish, 스페인어". Only a table may have columns of other names too. */
export function namesLanguages(cells: readonly string[], isTable: boolean): boolean {
  const named = withLanguages(cells.filter(isFilled))
  const scripts = new Set(cells.filter(isOtherLanguage).map(isKorean))
  return scripts.size === 1 && named.filter(Boolean).length > 1 && (isTable || named.every(Boolean))
}

/** One name is a header only in a table, and only as "word": a list may well hold "English" or "topic". */
export function headerIndex(rows: readonly Row[], isTable: boolean): number {
  const top = rows.slice(0, TOP_ROWS)
  const firstWide = top.findIndex(isWide)
  const isCounted = (index: number): boolean =>
    top.slice(index + 1).every(({ cells }) => /^\d+\.?$/.test(cells[0] ?? ''))
  // Under flashcards, "term, 의미" is one more of them.
  const cards = top.flatMap(({ cells: [term = '', gloss = ''] }, index) =>
    translationsOf(term, gloss).length > 0 ? index : [],
  )
  return top.slice(0, (cards[1] ?? TOP_ROWS) + 1).findIndex(({ cells }, index) => {
    // Languages are everyday words too, so they head only rows of something else.
    const next = rows[index + 1]
    const headsOthers = index === firstWide && next && isWide(next) && !next.cells.some(isOtherLanguage)
    if (headsOthers && namesLanguages(cells, isTable)) return true
    const named = isTable && isCardSides(cells) ? columnsNamed(cells) : cells.map(columnNamed)
    const columns = named.filter((column) => column !== undefined)
    if (new Set(columns).size > 1) return columns.some(holdsWords)
    // The flashcard "word, 단어" names one column twice.
    if (!isTable || columns.length !== 1) return false
    if (columns[0] === 'en') return index === firstWide && isCounted(index)
    return columns[0] === 'word' && (index === 0 || index === firstWide || (firstWide < 0 && index === 1))
  })
}
