import type { Pack } from '../../formats/packs'
import { hintsOf } from './hints'
import type { HolyMolySettings } from './settings'
import { WORDS, type Word } from './words'

export const PICTURED_WORDS = WORDS.filter(({ icon }) => icon !== undefined)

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

/** What a game deals from. Computers can draw only the words that have a picture, so with them own packs are off. */
export function wordPool(settings: HolyMolySettings, packs: readonly Pack[], hasComputers: boolean): Word[] {
  const suited = (hasComputers ? PICTURED_WORDS : WORDS).filter(({ kids }) => kids || !settings.kids)
  const builtIn = suited.filter(({ category }) => settings.categories.some((id) => id === category))
  const own = hasComputers ? [] : packs.filter(({ id }) => settings.packs.includes(id)).flatMap(wordsOf)
  // With computers, the only pack that was chosen may be off.
  return builtIn.length + own.length > 0 ? [...builtIn, ...own] : suited
}
