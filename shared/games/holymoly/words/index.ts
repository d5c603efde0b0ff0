import type { Localised } from '../../../language'
import { CATEGORY_IDS, CATEGORY_NAMES, type CategoryId } from '../categories'
import { animals } from './animals'
import { body } from './body'
import { clothes } from './clothes'
import { electronics } from './electronics'
import type { WordEntry } from './entry'
import { fantasy } from './fantasy'
import { food } from './food'
import { home } from './home'
import { music } from './music'
import { nature } from './nature'
import { places } from './places'
import { produce } from './produce'
import { school } from './school'
import { sports } from './sports'
import { tools } from './tools'
import { toys } from './toys'
import { vehicles } from './vehicles'

export interface Word extends WordEntry {
  /** A built-in category's id, or an own word's hint. */
  category: string
  /** The human's hint. Null for an own word that every hint would give away. */
  categoryName: Localised | null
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
