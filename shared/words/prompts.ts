import { shuffled, type Random } from '../random'
import type { Word } from './built-in'
import { CATEGORY_IDS } from './categories'
import { PROMPT_LISTS } from './lists/prompts'

/** They are dealt as words are, so own packs can stand in for them. */
export const PROMPTS: readonly Word[] = CATEGORY_IDS.flatMap((category) =>
  PROMPT_LISTS[category].map(([en, ko]): Word => {
    return { id: `prompt/${en}`, ko, en, aliases: [], kids: true, level: 2, category, categoryName: null }
  }),
)

/** Those that the party has not had come first, and none comes twice unless the pool is too small. */
export function dealMany(pool: readonly Word[], count: number, usedIds: ReadonlySet<string>, random: Random): Word[] {
  const isUsed = ({ id }: Word): number => Number(usedIds.has(id))
  const order = shuffled(random, pool).sort((a, b) => isUsed(a) - isUsed(b))
  return Array.from({ length: count }, (_, index) => order[index % order.length] ?? []).flat()
}
