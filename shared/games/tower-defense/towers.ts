import { CELL_WIDTH, distanceSquared } from './grid'
import { percentOf, towerAt, type Tower, type TowerDefenseState, type Upgrade } from './state'
import { GRADES, type Grade, type TowerStats, type TowerType } from './tuning'

type Sort = Pick<Tower, 'type' | 'grade'>

const NEIGHBOURS = 8

export const rangeOf = ({ tuning, perks }: TowerDefenseState, { type, grade }: Sort): number =>
  tuning.towers[type][grade].range + perks.spyglass

export function statsOf(state: TowerDefenseState, tower: Sort & { bonusPercent?: number }): TowerStats {
  const { tuning, levels, perks } = state
  const { type, grade, bonusPercent = 0 } = tower
  const { damage, cooldownTicks } = tuning.towers[type][grade]
  const upgraded = percentOf(damage, 100 + tuning.upgrades.percent * levels[type])
  const byGrade = grade === 'C' || grade === 'B' ? perks.militia : perks.elite
  const byPerks = perks.sharp + perks.glass + byGrade + (type === 'wild' ? perks.joker : 0)
  return {
    damage: percentOf(percentOf(upgraded, 100 + bonusPercent), 100 + byPerks),
    cooldownTicks: Math.round((100 * cooldownTicks) / (100 + perks.rapid)),
    range: rangeOf(state, tower),
  }
}

/** How many cells away, in any of the eight directions, a tower's neighbours matter. 0 if they do not. */
export function auraOf({ perks }: TowerDefenseState, type: TowerType): number {
  return type === 'banner' ? 1 + perks.anthem : Number(type === 'hermit')
}

/** Call when the towers or the perks have changed. */
export function countBonuses(state: TowerDefenseState): void {
  const { tuning, perks, towers } = state
  const isInAura = (of: Tower, other: Tower): boolean =>
    of !== other && Math.max(Math.abs(of.x - other.x), Math.abs(of.y - other.y)) <= auraOf(state, of.type) * CELL_WIDTH
  const banners = towers.filter(({ type }) => type === 'banner')
  for (const tower of towers) {
    const boosts = banners.filter((banner) => isInAura(banner, tower)).map(({ grade }) => tuning.bannerPercent[grade])
    const room = tower.type === 'hermit' ? NEIGHBOURS - towers.filter((other) => isInAura(tower, other)).length : 0
    tower.bonusPercent = Math.max(0, ...boosts) + room * (tuning.hermitPercent + perks.solitude)
  }
}

export function gradeAbove(grade: Grade): Grade | undefined {
  return GRADES[GRADES.indexOf(grade) + 1]
}

function alike(state: TowerDefenseState, tower: Tower, type: TowerType): Tower[] {
  const wildness = (each: Tower): number => Number(each.type === 'wild')
  return state.towers
    .filter((other) => other !== tower && other.grade === tower.grade && (other.type === type || other.type === 'wild'))
    .sort((a, b) => wildness(a) - wildness(b) || distanceSquared(a, tower) - distanceSquared(b, tower) || a.id - b.id)
}

/**
 * The others of its type and grade, nearest first and then oldest, and after them the Wilds of its grade. A Wild itself
 * passes for the type on `withCell`, or else for the one that has most twins for it.
 */
export function twinsOf(state: TowerDefenseState, tower: Tower, withCell?: number): Tower[] {
  const given = withCell === undefined ? undefined : towerAt(state, withCell)
  const type = [tower, given].find((each) => each && each.type !== 'wild')?.type
  if (type) return alike(state, tower, type)
  return state.deck.map((each) => alike(state, tower, each)).reduce((a, b) => (b.length > a.length ? b : a))
}

export function mergeableTowers({ towers, deck }: TowerDefenseState): Set<Tower> {
  const sets = GRADES.filter(gradeAbove).flatMap((grade) => {
    const ofGrade = towers.filter((tower) => tower.grade === grade)
    return deck.map((type) => ofGrade.filter((tower) => tower.type === type || tower.type === 'wild'))
  })
  return new Set(sets.filter((twins) => twins.length >= 3).flat())
}

export const drawCostOf = ({ tuning, perks }: TowerDefenseState): number => tuning.drawCost - perks.bargain

export function refundOf({ tuning, perks }: TowerDefenseState, tower: Tower): number {
  return percentOf(tower.invested, Math.max(tuning.refundPercent, perks.receipt))
}

export const incomeOf = ({ tuning, perks }: TowerDefenseState, { grade }: Sort): number =>
  percentOf(tuning.income[grade], 100 + perks.mint)

/** Null for any tower that will not grow. */
export function stagesToGrow(
  { tuning, perks, stage }: TowerDefenseState,
  { type, grade, since }: Tower,
): number | null {
  return type === 'sprout' && gradeAbove(grade) ? since + tuning.sproutStages - perks.compost - stage : null
}

export function oddsOf({ tuning, levels }: TowerDefenseState): Record<Grade, number> {
  return tuning.luck[levels.luck]?.odds ?? { C: 100, B: 0, A: 0, S: 0 }
}

/** Null at the top level. */
export function costOf({ tuning, levels, perks }: TowerDefenseState, upgrade: Upgrade): number | null {
  const level = levels[upgrade]
  const { firstCost, costStep, levels: most } = tuning.upgrades
  const cost = upgrade === 'luck' ? tuning.luck[level]?.nextCost : level < most && firstCost + costStep * level
  return cost ? percentOf(cost, 100 - perks.scholar) : null
}
