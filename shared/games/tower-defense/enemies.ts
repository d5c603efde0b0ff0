import { CELL_WIDTH, isWithin } from './grid'
import { sweep, take } from './pool'
import { putOnRoute } from './routes'
import { end, percentOf, type Announce, type Enemy, type TowerDefenseState, type Wave } from './state'

/** Between enemies that come out of one. */
const BROOD_GAP = 300

/** At the entrance, unless `from` is given. */
export function spawn(
  state: TowerDefenseState,
  { kind, health, bounty }: Omit<Wave, 'count'>,
  from: Pick<Enemy, 'route' | 'travelled'> = { route: kind === 'flying' ? state.flight : state.route, travelled: 0 },
): void {
  const { route, travelled } = from
  const shield = kind === 'shielded' ? state.tuning.expedition.shieldHits + state.stage : 0
  const fresh = { x: 0, y: 0, incoming: 0, slowTicks: 0, slowPercent: 0, dashTicks: 0, poison: 0, poisonerId: 0 }
  const enemy = { id: state.nextId++, kind, health, fullHealth: health, bounty, route, travelled, shield, ...fresh }
  putOnRoute(enemy, route, travelled)
  take(state.enemies, enemy)
}

/** They start within their parent's own step, since on the Field a tower may stand on the step before it. */
export function spawnSplinters(state: TowerDefenseState, parent: Enemy, count: number, healthPercent: number): void {
  const { route, travelled, fullHealth } = parent
  const splinter = { kind: 'splinter', health: percentOf(fullHealth, healthPercent), bounty: 0 } as const
  for (let index = 0; index < count; index++) {
    const along = (travelled + index * BROOD_GAP) % CELL_WIDTH
    spawn(state, splinter, { route, travelled: travelled - (travelled % CELL_WIDTH) + along })
  }
}

export function speedOf({ tuning, perks }: TowerDefenseState, enemy: Enemy): number {
  const speed = percentOf(tuning.speeds[enemy.kind], 100 - enemy.slowPercent - perks.mud)
  return enemy.dashTicks > 0 ? percentOf(speed, tuning.expedition.tricks.dash.percent) : speed
}

/** Less is nearer the exit. On the Loop, where there is none, it is having come further. */
export function distanceLeft(enemy: Enemy): number {
  return (enemy.route.length - 1) * CELL_WIDTH - enemy.travelled
}

export function moveEnemies(state: TowerDefenseState, emit: Announce): void {
  sweep(state.enemies, (enemy) => {
    enemy.travelled += speedOf(state, enemy)
    if (enemy.dashTicks > 0) enemy.dashTicks--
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

/** The poisoned get nothing. */
export function heal(enemy: Enemy, percent: number): void {
  if (enemy.poison === 0) enemy.health = Math.min(enemy.fullHealth, enemy.health + percentOf(enemy.fullHealth, percent))
}

export function runHealers({ tuning, enemies, ticksLeft }: TowerDefenseState, emit: Announce): void {
  const { everyTicks, radius, percent } = tuning.expedition.healing
  if (ticksLeft % everyTicks !== 0) return
  for (const healer of enemies.live.filter(({ kind }) => kind === 'healer')) {
    const hurt = enemies.live.filter(
      (each) =>
        each !== healer && each.kind !== 'boss' && each.health < each.fullHealth && isWithin(each, healer, radius),
    )
    for (const enemy of hurt) heal(enemy, percent)
    if (hurt.length > 0) emit({ type: 'healed', at: { x: healer.x, y: healer.y } })
  }
}

/** Pays for each enemy that has died, once, whoever killed it. */
export function buryEnemies(state: TowerDefenseState, emit: Announce): void {
  const split: Enemy[] = []
  sweep(state.enemies, (enemy) => {
    if (enemy.health > 0) return false
    const { kind, x, y } = enemy
    const gold = percentOf(enemy.bounty, 100 + state.perks.bounty)
    state.gold += gold
    state.kills++
    // A copy, since the pool will use this one again.
    if (kind === 'splitter') split.push({ ...enemy })
    emit({ type: 'killed', at: { x, y }, kind, gold })
    return true
  })
  const { splinters, healthPercent } = state.tuning.expedition
  for (const parent of split) spawnSplinters(state, parent, splinters, healthPercent.splinter)
}
