import { disassemble, getChoseong } from 'es-hangul'
import type { Friend } from '../formats/friends'
import type { Language } from '../language'
import { fold } from '../text'
import { dialled, numberMatcher, type Dialled } from './dialling'

/** Only letters and digits, with each syllable in its parts. */
const lettersOf = (text: string): string => fold(text).normalize('NFD')
/** Hangul as the keys that type it, so that a syllable still being composed already matches. */
export const keystrokesOf = (text: string): string => lettersOf(text.normalize().replace(/[ㄱ-ㅣ가-힣]+/g, disassemble))

/** By the language's own alphabet, with its own script first and "Room 2" before "Room 10". */
export function sortFriends(friends: readonly Friend[], language: Language): Friend[] {
  const { compare } = new Intl.Collator(language, { numeric: true })
  return [...friends].sort((a, b) => compare(a.name, b.name))
}

/** The letter that a name is filed under. */
export function headingOf(name: string): string {
  const [first = ''] = name
  return /\p{L}/u.test(first) ? getChoseong(first) || fold(first).toUpperCase() : '#'
}

const isConsonant = (letter: string): boolean => letter >= 'ㄱ' && letter <= 'ㅎ'

/** Where each consonant stands for a whole syllable that starts with it. */
function initialsPattern(query: string): RegExp {
  // A keyboard joins ㄱ and ㅅ into ㄳ.
  const letters = Array.from(query.replace(/[ㄱ-ㅎ]/g, disassemble))
  const syllable = (consonant: string): string => `${consonant.normalize('NFKD')}[\\u1160-\\u11ff]*`
  return new RegExp(letters.map((letter) => (isConsonant(letter) ? syllable(letter) : lettersOf(letter))).join(''))
}

interface Keys {
  keystrokes: string
  letters: string
  phones: Dialled[]
}

const keys = new WeakMap<Friend, Keys>()

function keysOf(friend: Friend): Keys {
  const names = [friend.name, friend.nickname]
  const found = keys.get(friend) ?? {
    keystrokes: names.map(keystrokesOf).join('\n'),
    letters: names.map(lettersOf).join('\n'),
    phones: friend.phones.map(dialled),
  }
  keys.set(friend, found)
  return found
}

/** By part of a name or nickname, by its initial consonants, or by part of a number. */
export function searchFriends(friends: readonly Friend[], typed: string): readonly Friend[] {
  const query = typed.normalize('NFC').replace(/\s/g, '')
  if (query === '') return friends
  if (Array.from(query).some(isConsonant)) {
    const pattern = initialsPattern(query)
    return friends.filter((friend) => pattern.test(keysOf(friend).letters))
  }
  const keystrokes = keystrokesOf(query)
  // A number copied from elsewhere may have any kind of dash, and unseen direction marks.
  const isNumber = /^[\d+()./\p{Pd}\p{Cf}]+$/u.test(query.normalize('NFKC')) && keystrokes !== ''
  const holdsNumber = isNumber ? numberMatcher(query) : null
  return friends.filter(
    (friend) =>
      (keystrokes === '' ? friend.name.includes(query) : keysOf(friend).keystrokes.includes(keystrokes)) ||
      (holdsNumber !== null && keysOf(friend).phones.some(holdsNumber)),
  )
}
