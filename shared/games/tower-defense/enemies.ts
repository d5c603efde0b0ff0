import { CELL_WIDTH, centreOf } from './grid'
import { sweep, take } from './pool'
import { putOnRoute } from './routes'
import { end, percentOf, type Announce, type Enemy, type TowerDefenseState } from './state'
import type { Wave } from './waves'

export function spawn(state: TowerDefenseState, { kind, health, bounty }: Wave): void {
  const { route } = state
  const { x, y } = centreOf(route[0] ?? 0)
  const fresh = { incoming: 0, travelled: 0, slowTicks: 0, slowPercent: 0 }
  take(state.enemies, { id: state.nextId++, kind, x, y, health, fullHealth: health, bounty, route, ...fresh })
}

export function speedOf(state: TowerDefenseState, enemy: Enemy): number {
  return percentOf(state.tuning.speeds[enemy.kind], 100 - enemy.slowPercent)
}

/** Less is nearer the exit. On the Loop, where there is none, it is having come further. */
export function distanceLeft(enemy: Enemy): number {
  return (enemy.route.length - 1) * CELL_WIDTH - enemy.travelled
}

export function moveEnemies(state: TowerDefenseState, emit: Announce): void {
  sweep(state.enemies, (enemy) => {
    enemy.travelled += speedOf(state, enemy)
    if (enemy.slowTicks > 0 && --enemy.slowTicks === 0) enemy.slowPercent = 0
    if (state.map === 'loop' || distanceLeft(enemy) > 0) {
      putOnRoute(enemy, enemy.route, enemy.travelled)
      return false
    }
    state.leaks++
    emit({ type: 'leaked', at: { x: enemy.x, y: enemy.y } })
    if (enemy.kind === 'boss') end(state, 'bossLeaked')
    return true
  })
}

/** Pays for each enemy that has died, once, whoever killed it. */
export function buryEnemies(state: TowerDefenseState, emit: Announce): void {
  sweep(state.enemies, ({ health, bounty, kind, x, y }) => {
    if (health > 0) return false
    state.gold += bounty
    state.kills++
    emit({ type: 'killed', at: { x, y }, kind, gold: bounty })
    return true
  })
}
