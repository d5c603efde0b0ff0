import { pick } from '../../random'
import type { SoloBot } from '../../solo/rules'
import { routeWithTower } from './building'
import { CELLS, cellAt, centreOf, isWithin } from './grid'
import type { Tower, TowerDefenseAction, TowerDefenseState } from './state'
import { costOf, drawCostOf, oddsOf, statsOf, twinsOf } from './towers'
import { GRADES, type TowerType } from './tuning'

const at = (column: number, row: number): number => cellAt(column, row) ?? 0
const column = (x: number, fromRow: number, toRow: number): number[] =>
  Array.from({ length: Math.abs(toRow - fromRow) + 1 }, (_, step) => at(x, fromRow + step * Math.sign(toRow - fromRow)))

/** On the Field: walls that fold the way up and down from the entrance, as a person builds them. */
const SWITCHBACKS = [
  [at(1, 7), at(0, 8), ...column(1, 6, 5)],
  ...[0, 4, 8].map((x) => [
    ...[at(x, 3), at(x + 1, 3), at(x + 2, 3), ...column(x + 3, 4, 8)],
    ...[at(x + 1, 8), at(x + 1, 9), at(x + 2, 10), at(x + 3, 10), at(x + 4, 10), ...column(x + 5, 9, 5), at(x + 3, 3)],
  ]),
].flat()

const USUAL_RANGE = 3000
const rankings = new WeakMap<readonly number[], number[]>()

/** Cells by how much of the route a tower there would reach, best first. */
export function byReach(route: readonly number[]): number[] {
  const known = rankings.get(route)
  if (known) return known
  const steps = route.map(centreOf)
  const reach = CELLS.map(centreOf).map((centre) => steps.filter((step) => isWithin(centre, step, USUAL_RANGE)).length)
  const ranking = CELLS.filter((cell) => !route.includes(cell)).sort((a, b) => (reach[b] ?? 0) - (reach[a] ?? 0))
  rankings.set(route, ranking)
  return ranking
}

export function bestFreeCell(state: TowerDefenseState, sites = byReach(state.route)): number | undefined {
  const cells = [...(state.map === 'field' ? SWITCHBACKS : []), ...sites]
  const taken = new Set(state.towers.map((tower) => tower.cell))
  return cells.find((cell) => !taken.has(cell) && typeof routeWithTower(state, cell) !== 'string')
}

function damageRate(state: TowerDefenseState, tower: Pick<Tower, 'type' | 'grade'>): number {
  const { damage, cooldownTicks } = statsOf(state, tower)
  return damage / cooldownTicks
}

/** Buys whichever adds more damage for its gold: a type's upgrade, or one more draw. */
function bestUpgrade(state: TowerDefenseState, merges: boolean): TowerType | null {
  const { percent } = state.tuning.upgrades
  const odds = oddsOf(state)
  const drawn = state.deck.flatMap((type) =>
    GRADES.map((grade) => (damageRate(state, { type, grade }) * odds[grade]) / (100 * state.deck.length)),
  )
  const drawGain = (drawn.reduce((sum, rate) => sum + rate) * (merges ? 1.5 : 1)) / drawCostOf(state)
  const gain = (type: TowerType): number =>
    state.towers.filter((tower) => tower.type === type).reduce((sum, tower) => sum + damageRate(state, tower), 0) *
    (percent / (100 + percent * state.levels[type]) / (costOf(state, type) ?? Infinity))
  const best = state.deck.reduce((a, b) => (gain(b) > gain(a) ? b : a))
  return gain(best) > drawGain ? best : null
}

/**
 * A sensible player's next action, or null to wait. It merges all it can onto the best of the three cells, draws where
 * a tower reaches most, buys luck once early on, and upgrades when that beats drawing. It never sells or aims.
 */
export function defend(
  state: TowerDefenseState,
  { merges = true, sites = byReach(state.route) } = {},
): TowerDefenseAction | null {
  if (state.phase === 'cleared') return { type: 'retire' }
  if (state.phase !== 'playing' || state.gold < drawCostOf(state)) return null
  const ready = merges && state.towers.find((tower) => tower.grade !== 'S' && twinsOf(state, tower).length >= 2)
  if (ready) {
    const cells = [ready, ...twinsOf(state, ready).filter(({ type }) => type === ready.type)].map((tower) => tower.cell)
    return { type: 'merge', cell: sites.find((cell) => cells.includes(cell)) ?? ready.cell }
  }
  const upgrade = state.levels.luck === 0 && state.stage >= 3 ? 'luck' : bestUpgrade(state, merges)
  if (upgrade) return state.gold >= (costOf(state, upgrade) ?? Infinity) ? { type: 'upgrade', upgrade } : null
  const cell = bestFreeCell(state, sites)
  return cell === undefined ? null : { type: 'draw', cell }
}

/** Only hard merges, and easy builds anywhere. */
export const towerDefenseBot: SoloBot<TowerDefenseState, TowerDefenseAction> = {
  thinkTicks: { easy: 210, normal: 90, hard: 20 },
  choose(state, strength, random) {
    const action = defend(state, { merges: strength === 'hard' })
    const isCareless = action?.type === 'draw' && strength === 'easy'
    return isCareless ? { type: 'draw', cell: pick(random, byReach(state.route)) } : action
  },
}
