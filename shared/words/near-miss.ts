import { disassemble } from 'es-hangul'
import { distance } from 'fastest-levenshtein'
import { fold } from '../text'
import { formsOf, inflections, TOKENS, type Spellings } from './spelling'

/** Within a sentence, a shorter word is one letter from too many others. */
const SHORTEST_IN_A_SENTENCE = 5

function isSwapped(one: string, other: string): boolean {
  let at = 0
  while (at < one.length && one[at] === other[at]) at++
  return one.slice(0, at) + one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2) === other
}

/** Korean counts in jamo, both as written, where ㅘ is one, and as typed, where it is two. */
function isOneAway(text: string, form: string): boolean {
  const asWritten = (each: string): string => each.normalize('NFD')
  return [asWritten, disassemble].some((spell) => {
    const [one, other] = [spell(text), spell(form)]
    return Math.abs(one.length - other.length) <= 1 && (distance(one, other) <= 1 || isSwapped(one, other))
  })
}

/** How many letters or jamo a text is from the nearest spelling of the word. */
export const distanceFrom = (text: string, word: Spellings): number =>
  Math.min(...formsOf(word).map((form) => distance(fold(text).normalize('NFD'), form.normalize('NFD'))))

/** One letter or jamo wrong, missing, extra or swapped with its neighbour: in the whole text, or in a long word of it. */
export function isNearMiss(text: string, word: Spellings): boolean {
  const tokens = (text.match(TOKENS) ?? []).map(fold)
  const long = tokens.filter((token) => token.normalize('NFD').length >= SHORTEST_IN_A_SENTENCE)
  const forms = formsOf(word).flatMap(inflections)
  return [fold(text), ...long].some((tried) => tried !== '' && forms.some((form) => isOneAway(tried, form)))
}
