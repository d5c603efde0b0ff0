import { isFilled, type Row } from '../files/cells'
import { tidy } from '../text'
import { splitGloss } from './gloss'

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
export const FORM_FIELD = /_{2}|^(name|date|class|exported|이름|날짜) ?:/i
const SECTION = /^(week|unit|lesson|chapter|day) ?\d+\b|^(제 ?)?\d+ ?(과|주차|단원|일차)( |$|[.:])/i
const TITLE =
  /\b(week|unit|lesson|chapter|grade) ?\d|\d ?(주차|단원|학년)|\S (words|vocabulary|vocab)\b|\b(word|spelling|vocabulary) list|^vocabulary$|단어장|(단어|낱말) ?(목록|모음|시험)|\S (영?단어|낱말|어휘)$/i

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

/** Tells a list's entries from what stands around them. A plain first line is a word, even above an empty one. */
export function linesOf(rows: readonly Row[]): Lines {
  const lines = rows.map(lineOf).filter(({ cells }) => cells.some(isFilled))
  const hasParts = ({ text }: Line): boolean => text === '' || /[,;，、]/.test(text) || splitGloss(text) !== null
  const start = lines.findIndex(({ isMarked }) => isMarked)
  const isMarkedList =
    start >= 0 && start <= 4 && lines.slice(start).filter((line) => line.isMarked).length * 2 > lines.length - start
  const isSeries = lines.filter(({ text }) => SECTION.test(text)).length * 2 > lines.length

  function isHeading(line: Line, index: number): boolean {
    const [above, below] = [lines[index - 1], lines[index + 1]]
    const { text, row, isMarked, cells } = line
    if (isMarked) return HEADING.test(text) && /[:：]$/.test(text)
    if (HEADING.test(text) || UNDERLINE.test(text) || /^# \S/.test(cells[0] ?? '')) return true
    if (!below) return false
    // Words typed above a pasted list are still words.
    if (isMarkedList && index < start) {
      const whole = cells.join(' ')
      const isAlone = start === 1 || below.row > row + 1 || FORM_FIELD.test(below.text)
      return TITLE.test(whole) || FORM_FIELD.test(whole) || (index === 0 && isAlone && !/[,;，、]/.test(whole))
    }
    if (FORM_FIELD.test(text) && /_{2}|\d/.test(text)) return true
    if (text === '') return false
    if (UNDERLINE.test(below.text)) return index === 0
    if (SECTION.test(text) && !isSeries && (index === 0 || !hasParts(line))) return true
    if (above) return isMarkedList && below.isMarked && row > above.row + 1 && !hasParts(line)
    const standsApart = below.row > row + 1
    if (hasParts(line)) return standsApart && TITLE.test(text)
    const isLong = text.split(' ').length > 3 && text.length > 2 * below.text.length
    return TITLE.test(text) || (standsApart && (isLong || lines.slice(1).every(hasParts)))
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
