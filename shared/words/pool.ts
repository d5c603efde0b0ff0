import type { Pack } from '../formats/packs'
import { pick, shuffled, type Random } from '../random'
import { WORDS, type Word } from './built-in'
import type { ShownWord } from '../language'
import type { WordChoice } from './categories'
import { hintsOf } from './hints'
import { LEVELS } from './lists/entry'
import { isRightGuess } from './spelling'

/** What a party gives each match to deal from. */
export interface WordSource {
  packs: readonly Pack[]
  /** Shared by the whole party, so that no room repeats another's word. */
  usedIds: Set<string>
}

/** Working out the hints is slow for a long pack, and a class starts 30 games at once. */
const dealable = new WeakMap<Pack, Word[]>()

export const shownWord = ({ ko, en, meaning }: ShownWord): ShownWord => ({ ko, en, ...(meaning && { meaning }) })

export function wordsOf(pack: Pack): Word[] {
  const known = dealable.get(pack)
  if (known) return known
  const hints = hintsOf(pack)
  const words = pack.words.map(({ ko, en, aliases, meaning }, index): Word => {
    const hint = hints[index] ?? null
    const categoryName = hint === null ? null : { ko: hint, en: hint }
    const id = `${pack.id}/${index}`
    return { id, ko, en, aliases, meaning, kids: true, level: 2, category: hint ?? '', categoryName }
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

/** One of each level where the pool has them, easiest first. None counts as used until it is played. */
export function offerWords(pool: readonly Word[], usedIds: Set<string>, random: Random): Word[] {
  const isFresh = ({ id }: Word): boolean => !usedIds.has(id)
  if (!pool.some(isFresh)) for (const word of pool) usedIds.delete(word.id)
  const offered: Word[] = []
  for (const level of LEVELS) {
    const others = pool.filter((word) => !offered.includes(word))
    const fresh = others.filter(isFresh)
    const best = [fresh.filter((word) => word.level === level), fresh, others].find(({ length }) => length > 0)
    if (best) offered.push(pick(random, best))
  }
  return offered.sort((a, b) => a.level - b.level)
}

/** Plenty to choose decoys from, and a bound on the work with a pack of 10,000. */
const CANDIDATES = 200

/** The word among others of its category, or of any if that has too few, for answers that are tapped. */
export function amongDecoys(random: Random, pool: readonly Word[], word: Word, count: number): Word[] {
  const sources = [pool.filter(({ category }) => category === word.category), pool, WORDS.filter(({ kids }) => kids)]
  const words = [word]
  for (const source of sources) {
    // From a window that holds the word, or the word alone would come from outside it.
    const start = Math.floor(Math.max(0, source.indexOf(word)) / CANDIDATES) * CANDIDATES
    for (const other of words.length < count ? shuffled(random, source.slice(start, start + CANDIDATES)) : []) {
      const isNew = (): boolean => !words.some((each) => isRightGuess(other.ko, each) || isRightGuess(other.en, each))
      if (words.length < count && isNew()) words.push(other)
    }
  }
  return shuffled(random, words)
}
