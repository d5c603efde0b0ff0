import { characterNamed } from '../../shared/friends/characters'
import { fold } from '../../shared/text'
import { checkCard, photoFrom, unread, type Card, type Unread } from './card'

/** Folded, so that `Phone Number` and `phone_number` are one. */
const KEYS = {
  name: /^(name|fullname|이름|성명)$/,
  nickname: /^(nickname|별명)$/,
  phones: /^((phone)?numbers?|phones?|tel|telephone|mobile|(전화)?번호|연락처)$/,
  photo: /^(photo|picture|image|사진)$/,
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
const isText = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number'

function cardOf(entry: unknown): Card | Unread {
  if (!isRecord(entry)) return unread('notAFriend')
  const fields = Object.entries(entry).map(([key, value]) => ({ key: fold(key), value }))
  const valuesOf = (keys: RegExp): unknown[] =>
    fields.flatMap(({ key, value }) => (keys.test(key) ? (value ?? []) : []))
  const textsOf = (keys: RegExp): string[] => valuesOf(keys).filter(isText).map(String)
  const [[name = ''], [nickname = ''], [photo = '']] = [textsOf(KEYS.name), textsOf(KEYS.nickname), textsOf(KEYS.photo)]
  if (![...valuesOf(KEYS.name), ...valuesOf(KEYS.phones)].every(isText)) return unread('notAFriend', name)
  // In a list typed by hand, a number with no name is more likely a misspelt key than a nameless friend.
  if (name.trim() === '') return unread('noName', textsOf(KEYS.phones)[0])
  const character = characterNamed(photo)
  return checkCard({ name, nickname, phones: textsOf(KEYS.phones), photo: photoFrom(photo), character })
}

/** A list of friends, one friend alone, or an object that holds the list under any name. */
function entriesOf(json: unknown): unknown[] {
  if (!isRecord(json)) return Array.isArray(json) ? json : []
  const lists = Object.values(json).filter((value) => Array.isArray(value) && value.some(isRecord))
  if (Object.keys(json).some((key) => KEYS.name.test(fold(key))) && lists.length === 0) return [json]
  return Array.isArray(json.friends) ? json.friends : lists.flat()
}

export function* readJsonFriends(json: unknown): Generator<Card | Unread> {
  for (const entry of entriesOf(json)) yield cardOf(entry)
}
