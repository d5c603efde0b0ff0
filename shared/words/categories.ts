import type { Localised } from '../language'

// Kept apart from the words, so that the lobby can name the categories without loading the lists.
export const CATEGORY_IDS = [
  'animals',
  'food',
  'produce',
  'nature',
  'vehicles',
  'places',
  'home',
  'electronics',
  'tools',
  'school',
  'clothes',
  'body',
  'sports',
  'toys',
  'music',
  'fantasy',
] as const

export type CategoryId = (typeof CATEGORY_IDS)[number]

export const CATEGORY_NAMES: Record<CategoryId, Localised> = {
  animals: { ko: '동물', en: 'Animals' },
  food: { ko: '음식', en: 'Food & drink' },
  produce: { ko: '과일과 채소', en: 'Fruit & veggies' },
  nature: { ko: '자연과 우주', en: 'Nature & space' },
  vehicles: { ko: '탈것', en: 'Vehicles' },
  places: { ko: '건물과 장소', en: 'Places' },
  home: { ko: '집 안 물건', en: 'Around the house' },
  electronics: { ko: '전자 제품', en: 'Electronics' },
  tools: { ko: '도구', en: 'Tools' },
  school: { ko: '학교', en: 'School' },
  clothes: { ko: '옷과 액세서리', en: 'Things to wear' },
  body: { ko: '몸과 건강', en: 'Body & health' },
  sports: { ko: '스포츠', en: 'Sports' },
  toys: { ko: '장난감과 놀이', en: 'Toys & play' },
  music: { ko: '음악과 춤', en: 'Music & dance' },
  fantasy: { ko: '동화와 판타지', en: 'Fantasy' },
}

/** What a game deals from. */
export interface WordChoice {
  categories: CategoryId[]
  /** The ids of the owner's packs. */
  packs: string[]
}

/** Null if it would leave nothing to deal from. */
export function changedChoice(choice: WordChoice, change: Partial<WordChoice>): WordChoice | null {
  const categories = CATEGORY_IDS.filter((id) => (change.categories ?? choice.categories).includes(id))
  const packs = [...new Set(change.packs ?? choice.packs)]
  return categories.length + packs.length > 0 ? { categories, packs } : null
}

/** Whether all that was chosen has been deleted since. */
export function hasLostWords({ categories, packs }: WordChoice, existing: readonly { id: string }[]): boolean {
  return categories.length === 0 && !existing.some(({ id }) => packs.includes(id))
}
