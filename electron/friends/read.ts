import { isUtf8 } from 'node:buffer'
import { MAX_FRIENDS, MAX_FRIENDS_FILE_BYTES } from '../../shared/formats/friends'
import type { ImportRefusal, Skipped } from '../../shared/protocol/friends'
import { tidy } from '../../shared/text'
import { errorMessage } from '../errors'
import { parseJson } from '../store/durable'
import { asImage } from '../store/images'
import { isCard, type Card, type Unread } from './card'
import { readJsonFriends } from './json-read'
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

/** The one reader of contacts. It goes by the content, whatever the file is called. */
export function readFriendsFile(bytes: Uint8Array): FriendsFile {
  if (bytes.length > MAX_FRIENDS_FILE_BYTES) return refuse('tooLarge')
  const text = new TextDecoder().decode(bytes)
  if (/^[ \t]{0,80}BEGIN[ \t]*:[ \t]*VCARD[ \t]*$/im.test(text)) return collect(readVCards(bytes))
  if (text.trim() === '') return refuse('empty')
  if (!isUtf8(bytes) || text.includes('\0')) return refuse(asImage(bytes) ? 'notContacts' : 'notUtf8')
  if (!/^\s*[[{]/.test(text)) return refuse('notContacts')
  let json: unknown
  try {
    json = parseJson(bytes)
  } catch (error) {
    return refuse('badJson', tidy(errorMessage(error)))
  }
  return collect(readJsonFriends(json))
}

export function explainRefusal({ cause, detail }: ImportRefusal): string {
  const causes: Record<ImportRefusal['cause'], string> = {
    tooLarge: `The file is too large: the limit is ${MAX_FRIENDS_FILE_BYTES / 1e6} MB.`,
    tooMany: `The file has too many contacts: the limit is ${MAX_FRIENDS}.`,
    empty: 'The file has no contacts in it.',
    notUtf8: 'The file is not UTF-8 text. If it is a vCard or JSON file, save it again with UTF-8 as its encoding.',
    badJson: `The file is not valid JSON (${detail}).`,
    notContacts: 'The file is neither vCard nor a JSON list of friends. Export the contacts as vCard (.vcf).',
  }
  return causes[cause]
}

export function explainSkipped({ place, name, cause }: Skipped): { where: string; why: string } {
  const causes: Record<Skipped['cause'], string> = {
    cutOff: 'The card is cut off.',
    noName: 'It has no name.',
    encoding: 'Its text is not in the encoding that it names, or in UTF-8 if it names none. Save it as UTF-8.',
    tooLong: 'Its name or a number is too long, or it has too many numbers.',
    notAFriend: 'It is not an object with a name and a number as text.',
  }
  return { where: name === '' ? `contact ${place}` : `contact ${place} (${name})`, why: causes[cause] }
}
