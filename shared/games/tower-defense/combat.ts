import { distanceLeft } from './enemies'
import { distanceSquared, isWithin } from './grid'
import { canHit, damageTo, land } from './hits'
import { sweep, take } from './pool'
import { type Aim, type Announce, type Enemy, type Tower, type TowerDefenseState } from './state'
import { rangeOf, statsOf } from './towers'

/** The lowest wins, and among equals the oldest. */
const PREFERENCES: Record<Aim, (enemy: Enemy, tower: Tower) => number> = {
  first: distanceLeft,
  last: (enemy) => -distanceLeft(enemy),
  strongest: (enemy) => -enemy.health,
  nearest: distanceSquared,
}

function targetOf(state: TowerDefenseState, tower: Tower): Enemy | null {
  const range = rangeOf(state, tower)
  let [target, lowest]: [Enemy | null, number] = [null, Infinity]
  for (const enemy of state.enemies.live) {
    if (!isWithin(tower, enemy, range) || !canHit(tower.type, enemy)) continue
    if (enemy.incoming >= enemy.health && enemy.shield === 0) continue
    const preference = PREFERENCES[tower.aim](enemy, tower)
    if (preference >= lowest) continue
    lowest = preference
    target = enemy
  }
  return target
}

export function fireTowers(state: TowerDefenseState, emit: Announce): void {
  for (const tower of state.towers) {
    if (tower.frozenTicks > 0 && --tower.frozenTicks > 0) continue
    if (tower.cooldownTicks > 0 && --tower.cooldownTicks > 0) continue
    const target = targetOf(state, tower)
    if (!target) continue
    const { id, type, grade, x, y } = tower
    const stats = statsOf(state, tower)
    const damage = damageTo(state, type, stats.damage, target)
    take(state.shots, { towerId: id, type, grade, damage, x, y, targetId: target.id, toX: target.x, toY: target.y })
    target.incoming += damage
    tower.cooldownTicks = stats.cooldownTicks
    tower.facing.x = target.x
    tower.facing.y = target.y
    emit({ type: 'fired', tower })
  }
}

/** A shot follows its target. If that has gone, it lands where it was last seen. */
export function flyShots(state: TowerDefenseState, emit: Announce): void {
  sweep(state.shots, (shot) => {
    const target = state.enemies.live.find(({ id }) => id === shot.targetId)
    shot.toX = target?.x ?? shot.toX
    shot.toY = target?.y ?? shot.toY
    const across = shot.toX - shot.x
    const down = shot.toY - shot.y
    const share = state.tuning.shotSpeeds[shot.type] / Math.sqrt(across * across + down * down)
    if (share >= 1) {
      land(state, shot, target, emit)
      return true
    }
    shot.x += Math.trunc(across * share)
    shot.y += Math.trunc(down * share)
    return false
  })
}
