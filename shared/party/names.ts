import unhomoglyph from 'unhomoglyph'
import { LANGUAGES, type Language } from '../language'
import { RACERS } from '../race/settings'
import { asSeen } from '../text'

/** Short, so that the number still shows on a phone. */
const COMPUTERS: Record<Language, string> = { en: 'CPU', ko: '로봇' }

export const computerName = (language: Language, number: number): string => `${COMPUTERS[language]} ${number}`

/**
 * What a name could pass for, by Unicode's table of confusable letters. Two names look alike if they share one.
 * There are two because case cuts both ways: "I" passes for "l", and is also "i".
 */
export function likenessesOf(name: string): string[] {
  const seen = asSeen(name)
  return [unhomoglyph(seen.toLowerCase()), unhomoglyph(seen)].map((skeleton) => skeleton.toLowerCase())
}

let reserved: Set<string> | undefined

export function passesForComputer(name: string): boolean {
  const unspaced = (text: string): string[] => likenessesOf(text).map((each) => each.replaceAll(' ', ''))
  const numbers = Array.from({ length: RACERS.max }, (_, index) => index + 1)
  reserved ??= new Set(LANGUAGES.flatMap((language) => numbers.flatMap((n) => unspaced(computerName(language, n)))))
  return unspaced(name).some((likeness) => reserved?.has(likeness))
}
