import type { Localised } from '../language'
import { CATEGORY_IDS, CATEGORY_NAMES, type CategoryId } from './categories'
import { animals } from './lists/animals'
import { body } from './lists/body'
import { clothes } from './lists/clothes'
import { electronics } from './lists/electronics'
import type { WordEntry } from './lists/entry'
import { fantasy } from './lists/fantasy'
import { food } from './lists/food'
import { home } from './lists/home'
import { music } from './lists/music'
import { nature } from './lists/nature'
import { places } from './lists/places'
import { produce } from './lists/produce'
import { school } from './lists/school'
import { sports } from './lists/sports'
import { tools } from './lists/tools'
import { toys } from './lists/toys'
import { vehicles } from './lists/vehicles'

export interface Word extends WordEntry {
  /** A built-in category's id, or an own word's hint. */
  category: string
  /** The hint. Null for an own word that every hint would give away. */
  categoryName: Localised | null
  /** An own word's. It goes only where the word does. */
  meaning?: string
}

const LISTS: Record<CategoryId, readonly WordEntry[]> = {
  animals,
  food,
  produce,
  nature,
  vehicles,
  places,
  home,
  electronics,
  tools,
  school,
  clothes,
  body,
  sports,
  toys,
  music,
  fantasy,
}

export const WORDS: readonly Word[] = CATEGORY_IDS.flatMap((category) =>
  LISTS[category].map((entry) => ({ ...entry, category, categoryName: CATEGORY_NAMES[category] })),
)
