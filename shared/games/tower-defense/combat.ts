import { distanceLeft } from './enemies'
import { distanceSquared, isWithin } from './grid'
import { sweep, take } from './pool'
import { percentOf, type Aim, type Announce, type Enemy, type Shot, type Tower, type TowerDefenseState } from './state'
import { statsOf } from './towers'

/** The lowest wins, and among equals the oldest. */
const PREFERENCES: Record<Aim, (enemy: Enemy, tower: Tower) => number> = {
  first: distanceLeft,
  last: (enemy) => -distanceLeft(enemy),
  strongest: (enemy) => -enemy.health,
  nearest: distanceSquared,
}

function targetOf(state: TowerDefenseState, tower: Tower): Enemy | null {
  const { range } = state.tuning.towers[tower.type][tower.grade]
  let [target, lowest]: [Enemy | null, number] = [null, Infinity]
  for (const enemy of state.enemies.live) {
    if (!isWithin(tower, enemy, range) || enemy.incoming >= enemy.health) continue
    const preference = PREFERENCES[tower.aim](enemy, tower)
    if (preference >= lowest) continue
    lowest = preference
    target = enemy
  }
  return target
}

export function fireTowers(state: TowerDefenseState, emit: Announce): void {
  for (const tower of state.towers) {
    if (tower.cooldownTicks > 0 && --tower.cooldownTicks > 0) continue
    const target = targetOf(state, tower)
    if (!target) continue
    const { id, type, grade, x, y } = tower
    const stats = statsOf(state, tower)
    const pierces = type === 'range' && (target.kind === 'heavy' || target.kind === 'boss')
    const damage = stats.damage * (pierces ? state.tuning.pierceFactor : 1)
    take(state.shots, { towerId: id, type, grade, damage, x, y, targetId: target.id, toX: target.x, toY: target.y })
    target.incoming += damage
    tower.cooldownTicks = stats.cooldownTicks
    tower.facing.x = target.x
    tower.facing.y = target.y
    emit({ type: 'fired', tower })
  }
}

/** Returns the health it took. */
function hurt(enemy: Enemy, damage: number): number {
  const taken = Math.min(enemy.health, damage)
  enemy.health -= taken
  return taken
}

function land(state: TowerDefenseState, shot: Shot, target: Enemy | undefined, emit: Announce): void {
  const { splash, slow } = state.tuning
  let dealt = 0
  if (target) {
    target.incoming -= shot.damage
    dealt += hurt(target, shot.damage)
  }
  if (shot.type === 'speed' && target && slow.percent[shot.grade] >= target.slowPercent) {
    target.slowPercent = slow.percent[shot.grade]
    target.slowTicks = slow.ticks
  }
  if (shot.type === 'power') {
    const at = { x: shot.toX, y: shot.toY }
    for (const enemy of state.enemies.live) {
      if (enemy !== target && isWithin(at, enemy, splash.radius))
        dealt += hurt(enemy, percentOf(shot.damage, splash.percent))
    }
    emit({ type: 'splashed', at })
  }
  const tower = state.towers.find(({ id }) => id === shot.towerId)
  if (tower) tower.damageDealt += dealt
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
