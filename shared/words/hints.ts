import type { OwnWord, Pack } from '../formats/packs'
import { isGroupName } from '../packs/gloss'
import { fold } from '../text'
import { mentions } from './spelling'
import { WORDS } from './built-in'

/** No category takes this many words to name, but a definition does. */
const DEFINITION_WORDS = 4
/** Among this many words, some would share a real category, or it would be an everyday one. */
const DECK_WORDS = 4

let dictionary: Map<string, string[]> | undefined

/** All the built-in names of a thing, in both languages. Empty for a thing that is not built in. */
function builtInNames(text: string): string[] {
  if (!dictionary) {
    dictionary = new Map()
    for (const names of WORDS.map(({ ko, en, aliases }) => [ko, en, ...aliases])) {
      for (const key of names.map(fold)) dictionary.set(key, [...(dictionary.get(key) ?? []), ...names])
    }
  }
  return dictionary.get(fold(text)) ?? []
}

function holds(hint: string, { ko, en, aliases }: OwnWord): boolean {
  return mentions(hint, { ko, en, aliases: [...aliases, ...builtInNames(ko), ...builtInNames(en)] })
}

const scriptOf = (text: string): number => [/\p{sc=Hangul}/u, /\p{sc=Latin}/u].findIndex((script) => script.test(text))

/** A category of one word may really be its translation or its definition, filed in the wrong column. */
function isCardBack(category: string, [word, ...others]: readonly OwnWord[]): boolean {
  if (!word || others.length > 0) return false
  return (
    ![word.ko, word.en].map(scriptOf).includes(scriptOf(category)) ||
    category.split(' ').length >= DEFINITION_WORDS ||
    (/^\p{Ll}+$/u.test(category) && !isGroupName(category)) ||
    (builtInNames(category).length > 0 && builtInNames(word.en).length === 0)
  )
}

function safeCategories(words: readonly OwnWord[]): Set<string> {
  const filed = words.filter(({ category }) => category !== '')
  const groups = new Map<string, OwnWord[]>(filed.map(({ category }) => [category, []]))
  for (const word of filed) groups.get(word.category)?.push(word)
  const plausible = [...groups].filter(([category, members]) => !isCardBack(category, members))
  const lone = [...groups].filter(([category, members]) => members.length === 1 && !isGroupName(category))
  const isDeck =
    Math.max(groups.size - plausible.length, filed.length < DECK_WORDS ? 0 : lone.length) > filed.length / 2
  const safe = isDeck ? [] : plausible.filter(([category, members]) => !members.some((word) => holds(category, word)))
  return new Set(safe.map(([category]) => category))
}

/**
 * Each word's hint: its category, or else the pack's name, or else none. A hint that would give one word away is
 * kept from all that share it, since its absence from that word alone would tell as much.
 */
export function hintsOf({ name, words }: Pick<Pack, 'name' | 'words'>): (string | null)[] {
  const categories = safeCategories(words)
  const isNameSafe = !words.some((word) => !categories.has(word.category) && holds(name, word))
  return words.map(({ category }) => (categories.has(category) ? category : isNameSafe ? name : null))
}
