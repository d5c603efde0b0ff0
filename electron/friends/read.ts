import { plainLines } from '../../shared/files/cells'
import { kindOf, type FileKind } from '../../shared/files/kind'
import { MAX_FRIENDS, MAX_FRIENDS_FILE_BYTES } from '../../shared/formats/friends'
import type { ImportRefusal, Skipped } from '../../shared/protocol/friends'
import { tidy } from '../../shared/text'
import { errorMessage } from '../system/errors'
import { isCard, type Card, type Unread } from './card'
import { readJsonFriends } from './json-read'
import { readContactRows, splitContacts } from './sheet-read'
import { readVCards } from './vcard-read'

export type FriendsFile = { ok: true; cards: Card[]; skipped: Skipped[] } | ImportRefusal

export const refuse = (cause: ImportRefusal['cause'], detail = ''): ImportRefusal => ({ ok: false, cause, detail })

function collect(entries: Iterable<Card | Unread>): FriendsFile {
  const [cards, skipped]: [Card[], Skipped[]] = [[], []]
  for (const entry of entries) {
    const place = cards.length + skipped.length + 1
    if (place > MAX_FRIENDS) return refuse('tooMany')
    if (isCard(entry)) cards.push(entry)
    else skipped.push({ ...entry, place })
  }
  return cards.length + skipped.length > 0 ? { ok: true, cards, skipped } : refuse('empty')
}

const REFUSED_KINDS: Partial<Record<FileKind, ImportRefusal['cause']>> = {
  notUtf8: 'notUtf8',
  damaged: 'damaged',
  locked: 'locked',
  oldExcel: 'otherSheet',
  openDocument: 'otherSheet',
  iWork: 'otherSheet',
}

function readJson(text: string): FriendsFile {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    return refuse('badJson', tidy(errorMessage(error)))
  }
  return collect(readJsonFriends(json))
}

function readCsv(text: string): FriendsFile {
  const split = splitContacts(text)
  if (!split) return refuse('notContacts')
  if (split.unclosedAt) return refuse('unclosedQuote', String(split.unclosedAt))
  return collect(readContactRows(split.rows) ?? [])
}

/** Every sheet that lists contacts: a school has one for each class. */
async function readWorkbook(bytes: Uint8Array): Promise<FriendsFile> {
  const { readSheets } = await import('../../shared/files/xlsx')
  const sheets = await readSheets(bytes)
  if (typeof sheets === 'string') return refuse(sheets)
  const lists = sheets.map(({ rows }) => readContactRows(rows)).filter((list) => list !== null)
  return lists.length === 0 && sheets.length > 0 ? refuse('notContacts') : collect(inTurn(lists))
}

function* inTurn<Item>(lists: Iterable<Item>[]): Generator<Item> {
  for (const list of lists) yield* list
}

/** The one reader of contacts. It goes by the content, whatever the file is called. */
export async function readFriendsFile(bytes: Uint8Array): Promise<FriendsFile> {
  if (bytes.length > MAX_FRIENDS_FILE_BYTES) return refuse('tooLarge')
  const text = new TextDecoder().decode(bytes)
  if (/^[ \t]{0,80}BEGIN[ \t]*:[ \t]*VCARD[ \t]*$/im.test(text)) return collect(readVCards(bytes))
  if (text.trim() === '') return refuse('empty')
  const kind = kindOf(bytes, text)
  if (kind === 'xlsx') return readWorkbook(bytes)
  if (kind !== 'text') return refuse(REFUSED_KINDS[kind] ?? 'notContacts')
  const lines = plainLines(text)
  // A sheet may open with a title in brackets.
  return /^\s*(\/\/.*\n\s*)?(\{|\[(?![\p{L}\p{N} ]+\]))/u.test(lines) ? readJson(lines) : readCsv(lines)
}

export function explainRefusal({ cause, detail }: ImportRefusal): string {
  const causes: Record<ImportRefusal['cause'], string> = {
    tooLarge: `The file is too large: the limit is ${MAX_FRIENDS_FILE_BYTES / 1e6} MB.`,
    tooMany: `The file has too many contacts: the limit is ${MAX_FRIENDS}.`,
    empty: 'The file has no contacts in it.',
    notUtf8:
      'The file is not UTF-8 text; Korean Excel saves CP949. Save it again as UTF-8, or in Excel as .xlsx or "CSV UTF-8".',
    badJson: `The file is not valid JSON (${detail}).`,
    notContacts:
      'The file is not vCard, JSON, or a sheet with a "name" column. Export the contacts as vCard (.vcf) or CSV.',
    unclosedQuote: `Row ${detail} opens a quotation mark that is never closed.`,
    damaged: 'The file is damaged or incomplete. Save or export it again.',
    locked: 'The file is protected by a password. Save a copy without one.',
    hugeSheet:
      'The workbook is too large once unpacked, or has cells far outside its list. Save the list as "CSV UTF-8".',
    otherSheet: 'The file is in the .xls, OpenDocument or Numbers format. Save it as .xlsx or "CSV UTF-8".',
  }
  return causes[cause]
}

export function explainSkipped({ place, name, cause }: Skipped): { where: string; why: string } {
  const causes: Record<Skipped['cause'], string> = {
    cutOff: 'The card is cut off.',
    noName: 'It has no name.',
    encoding: 'Its text is not in the encoding that it names, or in UTF-8 if it names none. Save it as UTF-8.',
    tooLong: 'Its name or a number is too long, or it has too many numbers.',
    rounded: 'A spreadsheet rounded its number, as in 8.21E+11. Format the column as text, and type the number again.',
    notAFriend: 'It is not an object with a name and a number as text.',
  }
  return { where: name === '' ? `contact ${place}` : `contact ${place} (${name})`, why: causes[cause] }
}
