import { disassemble, getChoseong } from 'es-hangul'
import type { Friend } from '../formats/friends'
import type { Language } from '../language'
import { fold } from '../text'
import { digitsOf } from './phones'

/** Hangul as the keys that type it, so that a syllable still being composed already matches. */
const keystrokesOf = (text: string): string => fold(disassemble(text)).normalize('NFD')
const initialsOf = (text: string): string => getChoseong(text).replace(/\s/g, '')

/** By the language's own alphabet, with its own script first and "Room 2" before "Room 10". */
export function sortFriends(friends: readonly Friend[], language: Language): Friend[] {
  const { compare } = new Intl.Collator(language, { numeric: true })
  return [...friends].sort((a, b) => compare(a.name, b.name))
}

/** The letter that a name is filed under. */
export function headingOf(name: string): string {
  const [first = ''] = name
  return /\p{L}/u.test(first) ? initialsOf(first) || fold(first).toUpperCase() : '#'
}

const keys = new WeakMap<Friend, { keystrokes: string; initials: string }>()

function keysOf(friend: Friend): { keystrokes: string; initials: string } {
  const names = [friend.name, friend.nickname]
  const found = keys.get(friend) ?? {
    keystrokes: names.map(keystrokesOf).join('\n'),
    initials: names.map(initialsOf).join('\n'),
  }
  keys.set(friend, found)
  return found
}

/** By part of a name or nickname, by its initial consonants, or by part of a number. */
export function searchFriends(friends: readonly Friend[], typed: string): readonly Friend[] {
  const query = typed.normalize('NFC').replace(/\s/g, '')
  if (query === '') return friends
  if (/^[ㄱ-ㅎ]+$/.test(query)) {
    // A keyboard joins ㄱ and ㅅ into ㄳ.
    const initials = disassemble(query)
    return friends.filter((friend) => keysOf(friend).initials.includes(initials))
  }
  const keystrokes = keystrokesOf(query)
  const digits = /^[\d+().-]+$/.test(query) ? digitsOf(query) : ''
  return friends.filter(
    (friend) =>
      (keystrokes === '' ? friend.name.includes(query) : keysOf(friend).keystrokes.includes(keystrokes)) ||
      (digits !== '' && friend.phones.some((phone) => digitsOf(phone).includes(digits))),
  )
}
