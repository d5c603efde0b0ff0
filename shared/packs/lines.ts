import { isFilled, type Row } from '../files/cells'
import { MAX_ANSWER_LENGTH } from '../protocol/limits'
import { tidy } from '../text'
import { isGroupName, splitGloss } from './gloss'
import { columnNamed, namesLanguages } from './header'

const CIRCLED = '①-⒇❶-➓㉑-㉻'
/** Word's own bullets are private-use characters, and "o" and "§" before a tab. */
const BULLET = `[•·∙‣⁃▪▫■□●○◦◆◇▶►▷➢➤✓✔☐☑※\\uf000-\\uf0ff${CIRCLED}]`
const COUNTER = '[(（]?\\d{1,5}(?:\\.\\d+)*[.)．）](?!\\d)|\\[\\d+\\]'
const LETTER = '\\(?(?:[a-zA-Zㄱ-ㅎ가나다라마바사아자차카타파하]|[ivx]+|[IVX]+)'
const LEADING_MARK = new RegExp(
  `^(?:[-*] \\[[ x]?\\] |(?:[-*+–—ㅇ]|${LETTER}\\)|[a-zㄱ-ㅎ가나다라마바사]\\.|\\d+ [-–]) |(?:${BULLET}|${COUNTER}) ?)`,
)
const MARK_ALONE = new RegExp(`^(?:[-*+–—o§Øüㅇ]|${BULLET}|${COUNTER}|\\d+(?:\\.\\d+){2,}|${LETTER}[.)])$`)
/** Where items start along a line. Only the kind that opens the line counts, since another may number a word's senses. */
const ITEM_STARTS = [
  /(?<!\S)(?=\d{1,3}[.)．）](?:\s|\p{L}))/u,
  /(?<!\S)(?=[(（[]\d{1,3}[)）\]])/,
  /(?<!\S)(?=\(?[a-z가나다라마바사][.)]\s)/,
  new RegExp(`(?=[${CIRCLED}])`),
  /(?=[•▪■□●○◆▶☐])/,
]
/** "Week 3:", "# Animals", "[1과]" or "<동물>". */
const HEADING = /^(?:#+ |\/\/ )(.+)$|^(.+?) ?[:：]$|^[[<【〈]([^<>[\]]+)[\]>】〉]$/
const UNDERLINE = /^[-=_*~]{3,}$/
/** A worksheet's blanks, and an export's notes. */
export const FORM_FIELD = /_{2}|^(name|date|class|exported|source|이름|날짜) ?:/i
const SECTION = /^(week|unit|lesson|chapter|day) ?\d+\b|^(제 ?)?\d+ ?(과|주차|단원|일차)( |$|[.:])/i
const TITLE =
  /\b(week|unit|lesson|chapter|grade) ?\d|\d ?(주차|단원|학년)|\S (words|vocabulary|vocab)\b|\b(word|spelling|vocabulary) list|^vocabulary$|단어장|(단어|낱말) ?(목록|모음|시험)|\S (영?단어|낱말|어휘)$/i
/** A heading of nothing but these only counts, as "Week 3 words" does. */
const COUNTING =
  /\b(week|unit|lesson|chapter|day|grade|level|part|section|list|set|group|page|spelling|vocabulary|words|one|two|three|four|five|[ivx]+|[a-z])(?![a-z])|(제 ?)?\d ?(과|장|주차?|단원|일차|회차?|학년|학기|단계)|단어/gi

const MOST_OPENING_LINES = 4

export interface Lines {
  /** Without their bullets and numbers. */
  rows: Row[]
  /** Titles and section headings, in order. */
  headings: { row: number; text: string }[]
  /** By row, where headings give them. Those are not among the `headings`. */
  categories?: Map<number, string>
}

interface Line extends Row {
  isMarked: boolean
  /** Its only cell, if it has just one. */
  text: string
}

function lineOf({ row, cells: written }: Row): Line {
  const cells = written.map((cell) => tidy(cell.replaceAll('**', '')))
  const at = cells.findIndex(isFilled)
  const first = cells[at] ?? ''
  if (MARK_ALONE.test(first) && cells.slice(at + 1).some(isFilled)) cells.splice(0, at + 1)
  else if (at >= 0) cells[at] = first.replace(LEADING_MARK, '')
  const filled = cells.filter(isFilled)
  const isMarked = cells.length < written.length || (at >= 0 && cells[at] !== first)
  return { row, cells, isMarked, text: filled.length === 1 ? (filled[0] ?? '') : '' }
}

/** A line's items, if their marks count up or are bullets. */
function itemsOf(line: string): string[] {
  const start = ITEM_STARTS.find((each) => line.search(each) === 0)
  const items = start ? line.split(start) : []
  const ranks = items.map((item) => item.replace(/^[(（[]/, '')).map((item) => parseInt(item) || item.charCodeAt(0))
  return start === ITEM_STARTS.at(-1) || ranks.every((rank, at) => rank > (ranks[at - 1] ?? 0)) ? items : []
}

/** A worksheet sets "1. apple  2. pear" on one line, or numbers its lines with no full stop. */
function itemised(rows: readonly Row[]): Row[] {
  const last = rows.slice(-3).map(({ cells: [first = ''] }) => first)
  const countsUp = (text: string, at: number): boolean =>
    /^\d+ \S/.test(text) && parseInt(text) === parseInt(last[0] ?? '') + at
  const isCounted = last.length === 3 && last.every(countsUp)
  return rows.flatMap(({ row, cells }) => {
    const items = itemsOf(cells.join('\t').trim())
    if (items.length > 1) return items.map((item) => ({ row, cells: item.trim().split('\t') }))
    return { row, cells: cells.map((cell, at) => (isCounted && at === 0 ? cell.replace(/^(\d+) /, '$1. ') : cell)) }
  })
}

const isRunOfWords = (text: string): boolean => /[,;，、]/.test(text)
const hasParts = ({ text }: Line): boolean => text === '' || isRunOfWords(text) || splitGloss(text) !== null

/** "English - Korean" or "단어 - 뜻", above a glossary. */
export function namesSides(text: string): boolean {
  const sides = splitGloss(text) ?? []
  const [term, gloss] = sides.map(columnNamed)
  return (term !== undefined && gloss !== undefined && term !== gloss) || namesLanguages(sides, false)
}

/** Whether the first line of an unmarked list is its title. A plain word is not, even above an empty line. */
function opensWithTitle([first, ...others]: readonly Line[]): boolean {
  const [second] = others
  if (!first || !second || first.text === '') return false
  const standsApart = second.row > first.row + 1
  if (namesSides(first.text)) return true
  if (hasParts(first)) return standsApart && TITLE.test(first.text)
  if (TITLE.test(first.text) || UNDERLINE.test(second.text)) return true

  const words = first.text.split(' ')
  const last = words.at(-1) ?? ''
  const namesGroup = /^(words|이름|목록)$/i.test(last) || (isGroupName(last) && /[s가-힣]$/.test(last))
  const isOdd = others.every((line) => hasParts(line) && (standsApart || !isRunOfWords(line.text)))
  if (!standsApart) return isOdd && others.length > 1 && (namesGroup || words.length > 1)
  return isOdd || namesGroup || (words.length > 3 && first.text.length > 2 * second.text.length)
}

/** "Animals:" as "Animals". Empty if the heading names no group. */
function categoryOf(heading: string): string {
  const name = /^(?:#+ )?(.+?) ?[:：]$/.exec(heading)?.[1] ?? ''
  const isName = name.length <= MAX_ANSWER_LENGTH && /\p{L}/u.test(name.replace(COUNTING, ''))
  return isName && !FORM_FIELD.test(heading) ? name : ''
}

/** Tells a list's entries from what stands around them. */
export function linesOf(rows: readonly Row[]): Lines {
  const lines = itemised(rows)
    .map(lineOf)
    .filter(({ cells }) => cells.some(isFilled))
  const start = lines.findIndex(({ isMarked }) => isMarked)
  const marked = lines.filter(({ isMarked }) => isMarked).length
  const isMarkedList = start >= 0 && start <= MOST_OPENING_LINES && marked * 2 > lines.length - start
  // In a list of "Day 1", "Day 2" and so on, those are the words.
  const isSeries = lines.filter(({ text }) => SECTION.test(text)).length * 2 > lines.length

  function isHeading(line: Line, index: number): boolean {
    const [above, below] = [lines[index - 1], lines[index + 1]]
    const { text, row, isMarked, cells } = line
    if (isMarked) return /.[:：]$/.test(text)
    if (HEADING.test(text) || UNDERLINE.test(text) || /^# \S/.test(cells[0] ?? '')) return true
    if (!below) return false
    if (isMarkedList && index < start) {
      const whole = cells.join(' ')
      // Several words typed above a pasted list are still words.
      const isAlone = start === 1 || below.row > row + 1 || FORM_FIELD.test(below.text)
      return TITLE.test(whole) || FORM_FIELD.test(whole) || (!above && isAlone && !isRunOfWords(whole))
    }
    if (FORM_FIELD.test(text) && /_{2}|\d/.test(text)) return true
    if (SECTION.test(text) && !isSeries && (!above || !hasParts(line))) return true
    return above ? isMarkedList && below.isMarked && row > above.row + 1 && !hasParts(line) : opensWithTitle(lines)
  }

  const found: Lines = { rows: [], headings: [] }
  const categories = new Map<number, string>()
  const naming = new Set<number>()
  let section = { row: 0, category: '' }
  lines.forEach((line, index) => {
    const { row, cells } = line
    const text = cells.filter(isFilled).join(' ')
    if (!isHeading(line, index)) {
      found.rows.push({ row, cells })
      categories.set(row, section.category)
      if (section.category) naming.add(section.row)
    } else if (!UNDERLINE.test(text)) {
      found.headings.push({ row, text: HEADING.exec(text)?.slice(1).find(Boolean) ?? text })
      section = { row, category: categoryOf(text) }
    }
  })
  // One such heading is a title.
  return naming.size > 1
    ? { ...found, headings: found.headings.filter(({ row }) => !naming.has(row)), categories }
    : found
}
