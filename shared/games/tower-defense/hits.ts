import { distanceSquared, isWithin, type Place } from './grid'
import { percentOf, type Announce, type Enemy, type Shot, type TowerDefenseState } from './state'
import type { TowerType } from './tuning'

export const canHit = (type: TowerType, { kind }: Enemy): boolean => type !== 'power' || kind !== 'flying'

/** A tower's damage as it is to this enemy. */
export function damageTo({ tuning, perks }: TowerDefenseState, type: TowerType, damage: number, enemy: Enemy): number {
  const [isGiant, isFlying] = [enemy.kind === 'heavy' || enemy.kind === 'boss', enemy.kind === 'flying']
  const isFresh = 2 * enemy.health > enemy.fullHealth
  const percent = (isGiant ? perks.giantSlayer : 0) + (isFlying ? perks.flak : 0) + (isFresh ? perks.ambush : 0)
  const pierce = type === 'range' && isGiant ? tuning.pierceFactor + perks.harpoon : 1
  return percentOf(damage, 100 + percent) * pierce * (type === 'chain' && isFlying ? tuning.chain.flyingFactor : 1)
}

/** Returns the health it took. */
function hurt({ perks }: TowerDefenseState, enemy: Enemy, damage: number): number {
  const spared = enemy.kind === 'boss' ? 0 : percentOf(enemy.fullHealth, perks.finisher)
  const taken = enemy.health - damage <= spared ? enemy.health : damage
  enemy.health -= taken
  return taken
}

function strike(state: TowerDefenseState, enemy: Enemy, damage: number): number {
  if (enemy.shield === 0) return hurt(state, enemy, damage)
  enemy.shield = Math.max(0, enemy.shield - 1 - state.perks.hammer)
  return 0
}

function credit(state: TowerDefenseState, type: TowerType, towerId: number, dealt: number): void {
  state.dealt[type] += dealt
  const tower = state.towers.find(({ id }) => id === towerId)
  if (tower) tower.damageDealt += dealt
}

function splash(state: TowerDefenseState, shot: Shot, target: Enemy | undefined, emit: Announce): number {
  const { radius, percent } = state.tuning.splash
  const [at, damage] = [{ x: shot.toX, y: shot.toY }, percentOf(shot.damage, percent + state.perks.blast)]
  let dealt = 0
  for (const enemy of state.enemies.live)
    if (enemy !== target && isWithin(at, enemy, radius) && canHit('power', enemy)) dealt += strike(state, enemy, damage)
  emit({ type: 'splashed', at })
  return dealt
}

function nearest(enemies: readonly Enemy[], from: Place, radius: number, passed: readonly Enemy[]): Enemy | undefined {
  let found: Enemy | undefined
  for (const enemy of enemies) {
    if (enemy.health === 0 || !isWithin(from, enemy, radius) || passed.includes(enemy)) continue
    if (!found || distanceSquared(from, enemy) < distanceSquared(from, found)) found = enemy
  }
  return found
}

function chain(state: TowerDefenseState, shot: Shot, target: Enemy, emit: Announce): number {
  const { jumps, radius, percent } = state.tuning.chain
  const passed = [target]
  let [damage, dealt] = [shot.damage, 0]
  for (let from = target; passed.length <= jumps + state.perks.storm; passed.push(from)) {
    const next = nearest(state.enemies.live, from, radius, passed)
    if (!next) break
    damage = percentOf(damage, percent)
    dealt += strike(state, next, damage)
    from = next
  }
  if (passed.length > 1) emit({ type: 'chained', through: passed.map(({ x, y }) => ({ x, y })) })
  return dealt
}

export function land(state: TowerDefenseState, shot: Shot, target: Enemy | undefined, emit: Announce): void {
  const { tuning, perks } = state
  let dealt = 0
  if (target) {
    target.incoming -= shot.damage
    dealt += strike(state, target, shot.damage)
    const slowPercent = tuning.slow.percent[shot.grade] + perks.frost
    if (shot.type === 'speed' && slowPercent >= target.slowPercent) {
      target.slowPercent = slowPercent
      target.slowTicks = tuning.slow.ticks
    }
    if (shot.type === 'poison') {
      target.poison += percentOf(percentOf(shot.damage, tuning.poison.percent), 100 + perks.venom)
      target.poisonerId = shot.towerId
    }
    if (shot.type === 'chain') dealt += chain(state, shot, target, emit)
  }
  if (shot.type === 'power') dealt += splash(state, shot, target, emit)
  credit(state, shot.type, shot.towerId, dealt)
}

/** Poison goes through a shield. */
export function drainPoison(state: TowerDefenseState): void {
  for (const enemy of state.enemies.live) {
    if (enemy.poison === 0) continue
    const damage = Math.ceil(enemy.poison / state.tuning.poison.drainTicks)
    enemy.poison -= damage
    credit(state, 'poison', enemy.poisonerId, hurt(state, enemy, damage))
  }
}
