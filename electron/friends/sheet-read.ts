import { isFilled, SEPARATORS, splitCells, type Row } from '../../shared/files/cells'
import { fold, tidy } from '../../shared/text'
import { checkCard, photoFrom, spellName, unread, type Card, type Unread } from './card'

/** Matched against folded text: the names that Google, Outlook, Naver and people give their columns. */
const HEADERS = {
  name: /^((full|display|contact|student|friend)?name|성명|성함|(학생|친구|표시|전체)이름)$/,
  // 이름 is the given name beside 성, and the whole name without it.
  given: /^((first|given)name|이름)$/,
  middle: /^((middle|additional)name|중간이름)$/,
  family: /^((last|family)name|surname|성)$/,
  prefix: /^nameprefix$/,
  suffix: /^(name)?suffix$/,
  nickname: /^(nickname|별명|애칭|닉네임)$/,
  company: /^(company|organization\d*name|회사|회사명|회사소속명?|소속)$/,
  email: /^(email\d*(value|address)?|이메일\d*(주소)?|전자메일주소)$/,
  photo: /^(photo|사진)$/,
  phones:
    /^(numbers?|번호|(tel|mobile|cell)(no|number)?\d*|(?!.*(type|label|phonetic)).*phones?\d*(no|numbers?|value)?\d*|.*(전화|휴대폰|핸드폰|연락처|폰)(번호)?\d*)$/,
}
type Field = keyof typeof HEADERS
const FIELDS = Object.keys(HEADERS) as Field[]

/** A header is looked for this far down, under titles and empty rows. */
const TOP_ROWS = 30
const TRIED_LENGTH = 500_000
/** All the rows that a spreadsheet has, which is far more than a book holds. */
const MOST_LINES = 1_048_576
const PHONE = /^\+?[\d ().-]{7,}$/

const fieldNamed = (cell: string): Field | undefined =>
  FIELDS.find((field) => HEADERS[field].test(fold(cell.slice(0, 60))))

interface Layout {
  fields: (Field | undefined)[]
  header: string[]
  rows: Row[]
}

/** By the header, or else as rows that each have a name and a number. Null if it is no list of contacts. */
function layoutOf(rows: readonly Row[]): Layout | null {
  const top = rows.slice(0, TOP_ROWS)
  const named = top.map(({ cells }) => cells.map(fieldNamed))
  const hasName = (fields: Layout['fields']): boolean => fields.includes('name') || fields.includes('given')
  const full = named.findIndex((fields) => hasName(fields) && new Set(fields.filter(Boolean)).size > 1)
  const at = full >= 0 ? full : named.findIndex(hasName)
  const [header, body] = [top[at]?.cells ?? [], rows.slice(at + 1)]
  const sample = body.slice(0, TOP_ROWS)
  const holds = (column: number, pattern: RegExp): boolean =>
    sample.filter(({ cells }) => pattern.test(cells[column]?.trim() ?? '')).length * 2 > sample.length

  if (at >= 0) {
    // A class list's 번호 or "Number" counts its pupils.
    const counts = (column: number): boolean =>
      /^(number|번호)$/.test(fold(header[column] ?? '')) && holds(column, /^\d{1,3}\.?$/)
    return { header, rows: body, fields: named[at]?.map((field, column) => (counts(column) ? undefined : field)) ?? [] }
  }
  const fields = (sample.at(-1)?.cells ?? []).map((_, column): Field | undefined =>
    holds(column, PHONE) && !holds(column, /^\d{4}[-.]\d\d?[-.]\d\d?$/)
      ? 'phones'
      : holds(column, /^\p{L}[^@]*$/u)
        ? 'name'
        : undefined,
  )
  return fields.includes('phones') && fields.includes('name') ? { header, rows: body, fields } : null
}

/** Google joins a field's numbers with ":::". A spreadsheet guards one with `="…"`, or drops a Korean mobile's zero. */
function phonesIn(cell: string): string[] {
  return cell
    .split(/:::|\n|(?<=\d{4}) ?[,;/] ?(?=[+(]?\d[\d ().-]{7})/)
    .map((phone) =>
      tidy(phone)
        .replace(/^=?["']|"$/g, '')
        .replace(/^(?=10\d{8}$)/, '0'),
    )
    .filter((phone) => /\d/.test(phone))
}

function cardOf(cells: readonly string[], fields: Layout['fields']): Card | Unread {
  const all = (wanted: Field): string[] => cells.filter((cell, at) => fields[at] === wanted && isFilled(cell))
  const one = (wanted: Field): string => all(wanted)[0]?.trim() ?? ''
  const spelt = spellName((['family', 'given', 'middle', 'prefix', 'suffix'] as const).map(one))
  const name = [one('name'), spelt, one('nickname'), one('company'), one('email')].find(isFilled) ?? ''
  const phones = all('phones').flatMap(phonesIn)
  if (phones.some((phone) => /^\d([.,]\d+)?E\+\d+$/i.test(phone))) return unread('rounded', name)
  return checkCard({ name, nickname: one('nickname'), phones, photo: photoFrom(one('photo')), character: null })
}

function* cardsOf({ header, fields, rows }: Layout): Generator<Card | Unread> {
  const names = header.join()
  for (const { cells } of rows) {
    // Files joined end to end repeat their header, and a class list numbers rows that it never fills.
    const isBlank = cells.every((cell, at) => !isFilled(cell) || (!fields[at] && /^\d+$/.test(cell)))
    if (!isBlank && cells.join() !== names) yield cardOf(cells, fields)
  }
}

/** Null if the rows are no list of contacts. */
export function readContactRows(grid: readonly Row[]): Iterable<Card | Unread> | null {
  const layout = layoutOf(grid)
  return layout && cardsOf(layout)
}

/** The text's rows, by the separator that makes most of its columns known. Null if none makes contacts of it. */
export function splitContacts(text: string): ReturnType<typeof splitCells> | null {
  const opening = text.slice(0, TRIED_LENGTH)
  const known = SEPARATORS.map(
    (separator) => layoutOf(splitCells(opening, separator, TOP_ROWS).rows)?.fields.filter(Boolean).length ?? 0,
  )
  const most = Math.max(...known)
  return most === 0 ? null : splitCells(text, SEPARATORS[known.indexOf(most)] ?? ',', MOST_LINES)
}
