import { isFilled, type Row } from '../files/cells'
import { tidy } from '../text'
import { isGroupName, splitGloss } from './gloss'
import { columnNamed } from './header'

/** Word's own bullets are private-use characters, and "o" and "§" before a tab. */
const BULLET = '[•·∙‣⁃▪▫■□●○◦◆◇▶►▷➢➤✓✔☐☑※\\uf000-\\uf0ff①-⑳⑴-⒇㉠-㉻]'
const COUNTER = '[(（]?\\d{1,5}(?:\\.\\d+)*[.)．）](?!\\d)|\\[\\d+\\]'
const LETTER = '\\(?(?:[a-zA-Zㄱ-ㅎ가나다라마바사아자차카타파하]|[ivx]+|[IVX]+)'
const LEADING_MARK = new RegExp(
  `^(?:[-*] \\[[ x]?\\] |(?:[-*+–—ㅇ]|${LETTER}\\)|[a-zㄱ-ㅎ가나다라마바사]\\.|\\d+ [-–]) |(?:${BULLET}|${COUNTER}) ?)`,
)
const MARK_ALONE = new RegExp(`^(?:[-*+–—o§Øüㅇ]|${BULLET}|${COUNTER}|\\d+(?:\\.\\d+){2,}|${LETTER}[.)])$`)
/** "Week 3:", "# Animals", "[1과]" or "<동물>". */
const HEADING = /^(?:#+ |\/\/ )(.+)$|^(.+?) ?[:：]$|^[[<【〈]([^<>[\]]+)[\]>】〉]$/
const UNDERLINE = /^[-=_*~]{3,}$/
/** A worksheet's blanks, and an export's notes. */
export const FORM_FIELD = /_{2}|^(name|date|class|exported|source|이름|날짜) ?:/i
const SECTION = /^(week|unit|lesson|chapter|day) ?\d+\b|^(제 ?)?\d+ ?(과|주차|단원|일차)( |$|[.:])/i
const TITLE =
  /\b(week|unit|lesson|chapter|grade) ?\d|\d ?(주차|단원|학년)|\S (words|vocabulary|vocab)\b|\b(word|spelling|vocabulary) list|^vocabulary$|단어장|(단어|낱말) ?(목록|모음|시험)|\S (영?단어|낱말|어휘)$/i

const MOST_OPENING_LINES = 4

export interface Lines {
  /** Without their bullets and numbers. */
  rows: Row[]
  /** Titles and section headings, in order. */
  headings: { row: number; text: string }[]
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

/** A worksheet sets "1. apple  2. pear" on one line, or numbers its lines with no full stop. */
function itemised(rows: readonly Row[]): Row[] {
  const isCounted =
    rows.slice(-3).length === 3 &&
    rows
      .slice(-3)
      .every(
        ({ cells: [first = ''] }, at, last) =>
          /^\d+ \S/.test(first) && parseInt(first) === parseInt(last[0]?.cells[0] ?? '') + at,
      )
  return rows.flatMap(({ row, cells }) => {
    const items = cells
      .join('\t')
      .split(/\s(?=\d{1,3}[.)]\s)/)
      .filter(isFilled)
    const isRun = items.length > 1 && items.every((item, at) => parseInt(item) > parseInt(items[at - 1] ?? '0'))
    if (isRun) return items.map((item) => ({ row, cells: item.split('\t') }))
    return {
      row,
      cells: isCounted ? cells.map((cell, at) => (at === 0 ? cell.replace(/^(\d+) /, '$1. ') : cell)) : cells,
    }
  })
}

const isRunOfWords = (text: string): boolean => /[,;，、]/.test(text)
const hasParts = ({ text }: Line): boolean => text === '' || isRunOfWords(text) || splitGloss(text) !== null

/** "English - Korean" or "단어 - 뜻", above a glossary. */
export function namesSides(text: string): boolean {
  const [term, gloss] = splitGloss(text)?.map(columnNamed) ?? []
  return term !== undefined && gloss !== undefined && term !== gloss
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
  lines.forEach((line, index) => {
    const { row, cells } = line
    const text = cells.filter(isFilled).join(' ')
    if (!isHeading(line, index)) found.rows.push({ row, cells })
    else if (!UNDERLINE.test(text))
      found.headings.push({ row, text: HEADING.exec(text)?.slice(1).find(Boolean) ?? text })
  })
  return found
}
