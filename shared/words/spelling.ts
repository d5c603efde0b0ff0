import { fold } from '../text'
import type { WordEntry } from './lists/entry'

const HANGUL = /\p{Script=Hangul}/u
/** Runs of Hangul and runs of other letters, so that "cat이야" is two. */
export const TOKENS = /\p{Script=Hangul}+|(?:(?!\p{Script=Hangul})[\p{L}\p{N}\p{M}])+/gu

export type Spellings = Pick<WordEntry, 'ko' | 'en' | 'aliases'>

export function formsOf(word: Spellings): string[] {
  return [word.ko, word.en, ...word.aliases].map(fold)
}

/** A folded form with its regular English plural or singular. A few that are not words do no harm. */
export function inflections(form: string): string[] {
  if (HANGUL.test(form)) return [form]
  const plural = form.replace(/([^aeiou])y$/, '$1ie').replace(/(s|x|ch|sh)$/, '$1e') + 's'
  return [form, plural, form.replace(/o$/, 'oes'), form.replace(/^(.{3,}[^su])s$/, '$1')]
}

export function isRightGuess(guess: string, word: Spellings): boolean {
  return formsOf(word).flatMap(inflections).includes(fold(guess))
}

/** Whether some run of whole tokens spells the form, as "c a t" does. Korean may go on with a particle. */
function spelledOut(tokens: readonly string[], form: string): boolean {
  return tokens.some((_, start) => {
    let run = ''
    for (let end = start; end < tokens.length && run.length < form.length; end++) run += tokens[end] ?? ''
    return HANGUL.test(form) ? run.startsWith(form) : run === form
  })
}

/** A short form counts only where a word begins: "I want" does not give away "ant", nor "이상해" give away "해". */
export function mentions(text: string, word: Spellings): boolean {
  const tokens = (text.match(TOKENS) ?? []).map(fold)
  const letters = fold(text)
  return formsOf(word).some((form) => {
    const isShort = form.length < (HANGUL.test(form) ? 2 : 5)
    return inflections(form).some((each) => (isShort ? spelledOut(tokens, each) : letters.includes(each)))
  })
}
