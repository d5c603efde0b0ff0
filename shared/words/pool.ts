import type { Pack } from '../formats/packs'
import { pick, type Random } from '../random'
import type { Word } from './built-in'
import type { WordChoice } from './categories'
import { hintsOf } from './hints'

/** What a party gives each match to deal from. */
export interface WordSource {
  packs: readonly Pack[]
  /** Shared by the whole party, so that no room repeats another's word. */
  usedIds: Set<string>
}

/** Working out the hints is slow for a long pack, and a class starts 30 games at once. */
const dealable = new WeakMap<Pack, Word[]>()

function wordsOf(pack: Pack): Word[] {
  const known = dealable.get(pack)
  if (known) return known
  const hints = hintsOf(pack)
  const words = pack.words.map(({ ko, en, aliases }, index): Word => {
    const hint = hints[index] ?? null
    const categoryName = hint === null ? null : { ko: hint, en: hint }
    return { id: `${pack.id}/${index}`, ko, en, aliases, kids: true, category: hint ?? '', categoryName }
  })
  dealable.set(pack, words)
  return words
}

/** The chosen words among those on offer, or all the built-in ones on offer if that leaves none. */
export function wordPool(choice: WordChoice, builtIn: readonly Word[], packs: readonly Pack[]): readonly Word[] {
  const chosen = [
    ...builtIn.filter(({ category }) => choice.categories.some((id) => id === category)),
    ...packs.filter(({ id }) => choice.packs.includes(id)).flatMap(wordsOf),
  ]
  return chosen.length > 0 ? chosen : builtIn
}

/** One that the party has not had, until they run out, and then at least not the `last`. */
export function dealWord(pool: readonly Word[], usedIds: Set<string>, random: Random, last?: Word): Word {
  if (pool.every((word) => usedIds.has(word.id))) for (const word of pool) usedIds.delete(word.id)
  const fresh = pool.filter((word) => !usedIds.has(word.id))
  const word = pick(random, fresh.length > 1 ? fresh.filter((each) => each !== last) : fresh)
  usedIds.add(word.id)
  return word
}
