import { routeWithTower } from '../../shared/games/tower-defense/building'
import { CELLS, centreOf, isWithin } from '../../shared/games/tower-defense/grid'
import { costOf, oddsOf, statsOf, twinsOf } from '../../shared/games/tower-defense/towers'
import { GRADES, TOWER_TYPES } from '../../shared/games/tower-defense/tuning'

const at = (column, row) => row * 15 + column
const column = (x, fromRow, toRow) =>
  Array.from({ length: Math.abs(toRow - fromRow) + 1 }, (_, step) => at(x, fromRow + step * Math.sign(toRow - fromRow)))

/** On the Field: walls that fold the way up and down from the entrance, as a person builds them. */
const SWITCHBACKS = [
  [at(1, 7), at(0, 8), ...column(1, 6, 5)],
  ...[0, 4, 8].map((x) => [
    ...[at(x, 3), at(x + 1, 3), at(x + 2, 3), ...column(x + 3, 4, 8)],
    ...[at(x + 1, 8), at(x + 1, 9), at(x + 2, 10), at(x + 3, 10), at(x + 4, 10), ...column(x + 5, 9, 5), at(x + 3, 3)],
  ]),
].flat()

const CENTRES = CELLS.map(centreOf)
const rankings = new WeakMap()

/** Cells by how much of the route a tower there would reach, best first. */
function byReach(route) {
  if (!rankings.has(route)) {
    const reach = CELLS.map((cell) => route.filter((step) => isWithin(CENTRES[cell], CENTRES[step], 3000)).length)
    rankings.set(
      route,
      CELLS.filter((cell) => !route.includes(cell)).sort((a, b) => reach[b] - reach[a]),
    )
  }
  return rankings.get(route)
}

export function bestFreeCell(state) {
  const cells = [...(state.map === 'field' ? SWITCHBACKS : []), ...byReach(state.route)]
  const taken = new Set(state.towers.map((tower) => tower.cell))
  return cells.find((cell) => !taken.has(cell) && typeof routeWithTower(state, cell) !== 'string')
}

function damageRate(state, tower) {
  const { damage, cooldownTicks } = statsOf(state, tower)
  return damage / cooldownTicks
}

/** Buys whichever adds more damage for its gold: a type's upgrade, or one more draw. */
function bestUpgrade(state, merges) {
  const { percent } = state.tuning.upgrades
  const odds = oddsOf(state)
  const drawn = TOWER_TYPES.flatMap((type) =>
    GRADES.map((grade) => (damageRate(state, { type, grade }) * odds[grade]) / 300),
  )
  const drawGain = (drawn.reduce((sum, rate) => sum + rate) * (merges ? 1.5 : 1)) / state.tuning.drawCost
  const gain = (type) =>
    state.towers.filter((tower) => tower.type === type).reduce((sum, tower) => sum + damageRate(state, tower), 0) *
    (percent / (100 + percent * state.levels[type]) / (costOf(state, type) ?? Infinity))
  const best = TOWER_TYPES.reduce((a, b) => (gain(b) > gain(a) ? b : a))
  return gain(best) > drawGain ? best : null
}

/**
 * A sensible player's next action, or null to wait. It merges all it can onto the best of the three cells, draws where
 * a tower reaches most, buys luck once early on, and upgrades when that beats drawing. It never sells or aims.
 */
export function defend(state, { merges = true } = {}) {
  if (state.phase === 'cleared') return { type: 'retire' }
  if (state.phase !== 'playing' || state.gold < state.tuning.drawCost) return null
  const ready = merges && state.towers.find((tower) => tower.grade !== 'S' && twinsOf(state, tower).length >= 2)
  if (ready) {
    const cells = [ready, ...twinsOf(state, ready)].map((tower) => tower.cell)
    return { type: 'merge', cell: byReach(state.route).find((cell) => cells.includes(cell)) }
  }
  const upgrade = state.levels.luck === 0 && state.stage >= 3 ? 'luck' : bestUpgrade(state, merges)
  if (upgrade) return state.gold >= costOf(state, upgrade) ? { type: 'upgrade', upgrade } : null
  const cell = bestFreeCell(state)
  return cell === undefined ? null : { type: 'draw', cell }
}

/** Plays at two actions a second, to the end or until `isDone`. */
export function playDefense(playback, choose = defend, isDone = () => false) {
  while (!playback.summary.over && !isDone(playback.state)) {
    const action = choose(playback.state)
    if (action) playback.act(action)
    playback.extend(15)
  }
  return playback
}
