import { starsIn, type Progress } from '../../solo/progress'
import { TOWER_TYPES, type TowerType } from './tuning'

/** A Clear is three stars, so each new one opens a tower. The first comes sooner, for a player who has yet to clear. */
const STARS_NEEDED: Partial<Record<TowerType, number>> = { wild: 1, banner: 3, gold: 6, hermit: 9, sprout: 12 }

export const starsFor = (type: TowerType): number => STARS_NEEDED[type] ?? 0

export const unlockedBy = (progress: Progress): TowerType[] =>
  TOWER_TYPES.filter((type) => starsFor(type) <= starsIn(progress))

export const nextUnlock = (progress: Progress): TowerType | undefined => TOWER_TYPES[unlockedBy(progress).length]
