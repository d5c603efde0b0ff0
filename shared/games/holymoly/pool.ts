import type { Pack } from '../../formats/packs'
import type { HolyMolySettings } from './settings'
import { WORDS, type Word } from './words'

export const PICTURED_WORDS = WORDS.filter(({ icon }) => icon !== undefined)

function wordsOf({ id, name, words }: Pack): Word[] {
  return words.map(({ ko, en, aliases, category }, index) => {
    const label = category || name
    return {
      id: `${id}/${index}`,
      ko,
      en,
      aliases,
      kids: true,
      category: label,
      categoryName: { ko: label, en: label },
    }
  })
}

/** What a game deals from. Computers can draw only the words that have a picture, so with them own packs are off. */
export function wordPool(settings: HolyMolySettings, packs: readonly Pack[], hasComputers: boolean): Word[] {
  const suited = (hasComputers ? PICTURED_WORDS : WORDS).filter(({ kids }) => kids || !settings.kids)
  const builtIn = suited.filter(({ category }) => settings.categories.some((id) => id === category))
  const own = hasComputers ? [] : packs.filter(({ id }) => settings.packs.includes(id)).flatMap(wordsOf)
  // The only pack that was chosen may be off, or deleted since.
  return builtIn.length + own.length > 0 ? [...builtIn, ...own] : suited
}
