import { MAX_FRIEND_NAME_LENGTH, MAX_PHONE_LENGTH, MAX_PHONES, type Friend } from '../../shared/formats/friends'
import { distinctPhones } from '../../shared/friends/phones'
import type { Skipped } from '../../shared/protocol/friends'
import { tidy } from '../../shared/text'
import { asImage, type Image } from '../store/images'

/** A person as a file gives them. */
export interface Card extends Omit<Friend, 'id' | 'photo'> {
  photo: Image | null
}

export type Unread = Omit<Skipped, 'place'>

export const isCard = (read: Card | Unread): read is Card => !('cause' in read)

/** What a decoder leaves in place of bytes that are not in its character set. */
const isGarbled = (text: string): boolean => text.includes('\ufffd')

const NAME_IN_REPORT = 40

export function unread(cause: Unread['cause'], name = ''): Unread {
  return { cause, name: isGarbled(name) ? '' : tidy(name.slice(0, NAME_IN_REPORT)) }
}

/** Korean and Chinese names put the family first, and take no space. */
export function spellName([family = '', given = '', middle = '', prefix = '', suffix = '']: string[]): string {
  const isFamilyFirst = /^[\p{sc=Hangul}\p{sc=Han}]+$/u.test(family + given)
  return [prefix, ...(isFamilyFirst ? [family + given, middle] : [given, middle, family]), suffix].join(' ')
}

/** The same checks for every kind of file. Someone with no name is filed under their number. */
export function checkCard(raw: Card): Card | Unread {
  const { name, nickname, phones } = raw
  const isTooLong =
    Math.max(name.normalize().length, nickname.normalize().length) > MAX_FRIEND_NAME_LENGTH ||
    phones.length > MAX_PHONES ||
    phones.some((phone) => phone.length > MAX_PHONE_LENGTH)
  if (isTooLong) return unread('tooLong', name)
  if ([name, nickname, ...phones].some(isGarbled)) return unread('encoding', name)
  const card = { ...raw, nickname: tidy(nickname), phones: distinctPhones(phones.map(tidy)) }
  card.name = tidy(name) || (card.phones[0] ?? '')
  return card.name === '' ? unread('noName') : card
}

/** Base64, bare or as a data URL. A link or a path is never followed. */
export function photoFrom(text: string): Image | null {
  return asImage(Buffer.from(text.slice(text.indexOf(',') + 1), 'base64'))
}
