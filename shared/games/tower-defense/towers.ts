import { distanceSquared } from './grid'
import { percentOf, type Tower, type TowerDefenseState, type Upgrade } from './state'
import { GRADES, TOWER_TYPES, type Grade, type TowerStats } from './tuning'

export function statsOf(
  { tuning, levels }: TowerDefenseState,
  { type, grade }: Pick<Tower, 'type' | 'grade'>,
): TowerStats {
  const { damage, cooldownTicks, range } = tuning.towers[type][grade]
  return { damage: percentOf(damage, 100 + tuning.upgrades.percent * levels[type]), cooldownTicks, range }
}

export function gradeAbove(grade: Grade): Grade | undefined {
  return GRADES[GRADES.indexOf(grade) + 1]
}

/** The others of its type and grade, nearest first, and then oldest. */
export function twinsOf(state: TowerDefenseState, tower: Tower): Tower[] {
  return state.towers
    .filter((other) => other !== tower && other.type === tower.type && other.grade === tower.grade)
    .sort((a, b) => distanceSquared(a, tower) - distanceSquared(b, tower) || a.id - b.id)
}

export function mergeableTowers({ towers }: TowerDefenseState): Set<Tower> {
  const alike = TOWER_TYPES.flatMap((type) =>
    GRADES.filter(gradeAbove).map((grade) => towers.filter((tower) => tower.type === type && tower.grade === grade)),
  )
  return new Set(alike.filter((twins) => twins.length >= 3).flat())
}

export function refundOf(state: TowerDefenseState, tower: Tower): number {
  return percentOf(tower.invested, state.tuning.refundPercent)
}

export function oddsOf({ tuning, levels }: TowerDefenseState): Record<Grade, number> {
  return tuning.luck[levels.luck]?.odds ?? { C: 100, B: 0, A: 0, S: 0 }
}

/** Null at the top level. */
export function costOf({ tuning, levels }: TowerDefenseState, upgrade: Upgrade): number | null {
  const level = levels[upgrade]
  if (upgrade === 'luck') return tuning.luck[level]?.nextCost ?? null
  return level < tuning.upgrades.levels ? tuning.upgrades.firstCost + tuning.upgrades.costStep * level : null
}
