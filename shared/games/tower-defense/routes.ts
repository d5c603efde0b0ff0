import { findPath } from './astar'
import { CELL_WIDTH, CELLS, columnOf, rowOf, type Place } from './grid'
import type { Enemy, TowerDefenseState } from './state'

/** Moves `place` to a distance along a route. Past its end it starts again, which only the Loop's enemies live to do. */
export function putOnRoute(place: Place, route: readonly number[], travelled: number): void {
  const step = Math.floor(travelled / CELL_WIDTH)
  const along = travelled - step * CELL_WIDTH
  const from = route[step % route.length] ?? 0
  const to = route[(step + 1) % route.length] ?? 0
  place.x = (columnOf(from) + 0.5) * CELL_WIDTH + (columnOf(to) - columnOf(from)) * along
  place.y = (rowOf(from) + 0.5) * CELL_WIDTH + (rowOf(to) - rowOf(from)) * along
}

/** The cell it is leaving, the one it is entering, and the rest of its way. */
export function wayAhead(enemy: Enemy): number[] {
  return enemy.route.slice(Math.floor(enemy.travelled / CELL_WIDTH))
}

export const walkersOf = (state: TowerDefenseState): Enemy[] =>
  state.enemies.live.filter(({ kind }) => kind !== 'flying')

export interface Plan {
  route: readonly number[]
  /** For each walker, in order. */
  ways: (readonly number[])[]
}

/** The Field's routes if towers stood on just these cells, or why they could not. */
export function planAround(state: TowerDefenseState, walls: readonly number[]): Plan | 'wouldSeal' | 'wouldTrap' {
  const isOpen = CELLS.map(() => true)
  for (const cell of walls) isOpen[cell] = false
  const exit = state.route.at(-1) ?? 0
  const known: (readonly number[])[] = []

  /** A way that is still open and still as short as any is kept, so that nobody turns for nothing. */
  function improve(way: readonly number[]): readonly number[] | null {
    const start = way[0] ?? exit
    // The rest of a shortest way is a shortest way too.
    const passing = known.find((each) => each.includes(start))
    const shortest =
      passing?.slice(passing.indexOf(start)) ?? findPath(start, exit, (cell) => isOpen[cell] === true).path
    if (!shortest) return null
    const best = way.length === shortest.length && way.every((cell) => isOpen[cell]) ? way : shortest
    known.push(best)
    return best
  }

  const route = improve(state.route)
  if (!route) return 'wouldSeal'
  const ways = []
  for (const enemy of walkersOf(state)) {
    const [leaving = 0, ...ahead] = wayAhead(enemy)
    const way = improve(ahead)
    if (!way) return 'wouldTrap'
    ways.push([leaving, ...way])
  }
  return { route, ways }
}

/** Call when the towers have changed. Only on the Field are they walls. */
export function replan(state: TowerDefenseState): void {
  if (state.map !== 'field') return
  const plan = planAround(
    state,
    state.towers.map((tower) => tower.cell),
  )
  if (typeof plan === 'string') throw new Error(`A tower was let through that ${plan}`)
  state.route = plan.route
  walkersOf(state).forEach((enemy, index) => {
    enemy.route = plan.ways[index] ?? enemy.route
    enemy.travelled %= CELL_WIDTH
  })
}
