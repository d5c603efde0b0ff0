import type { Context } from 'konva/lib/Context'
import { distanceLeft, speedOf } from '../../../shared/games/tower-defense/enemies'
import { CELL_WIDTH } from '../../../shared/games/tower-defense/grid'
import { putOnRoute } from '../../../shared/games/tower-defense/routes'
import type { Enemy, TowerDefenseState } from '../../../shared/games/tower-defense/state'
import type { Point } from '../../../shared/grid'
import { outlinedText } from '../../stage/effects'
import type { Sprites } from '../../stage/sprites'
import { isMotionReduced, token } from '../../stage/token'
import { BUBBLE, ENEMY_SCALES, enemyArt, FROST, FUMES, HEALTH_COLOURS } from './enemy-art'
import { onCanvas } from './input'

/** Closer than this on the canvas, one enemy hides another. */
const STACK_REACH = 32
const BAR_HEIGHT = 9

function placeOf(state: TowerDefenseState, enemy: Enemy, betweenTicks: number): Point {
  const place = { x: 0, y: 0 }
  const step = speedOf(state, enemy) * betweenTicks
  putOnRoute(place, enemy.route, enemy.travelled + (state.map === 'loop' ? step : Math.min(step, distanceLeft(enemy))))
  return onCanvas(place)
}

/** Where several stand as one, and how many. */
export function stacksOf(places: readonly Point[]): (Point & { count: number })[] {
  const stacks: (Point & { count: number })[] = []
  for (const { x, y } of places) {
    const stack = stacks.find((each) => Math.abs(each.x - x) + Math.abs(each.y - y) < STACK_REACH)
    if (stack) stack.count++
    else stacks.push({ x, y, count: 1 })
  }
  return stacks.filter(({ count }) => count > 1)
}

function paintEnemy(context: Context, sprites: Sprites, enemy: Enemy, { x, y }: Point): void {
  const { kind, health, fullHealth } = enemy
  const size = ENEMY_SCALES[kind]
  const share = health / fullHealth
  const tint = HEALTH_COLOURS[Math.floor((1 - share) * HEALTH_COLOURS.length)] ?? 'alert'
  const bob = isMotionReduced() ? 0 : 4 * Math.sin((2 * Math.PI * enemy.travelled) / CELL_WIDTH)
  if (enemy.slowTicks > 0) sprites.draw(context, 'frost', () => FROST, { x, y, size })
  sprites.draw(context, `${kind} ${tint}`, () => enemyArt(kind, tint), { x, y: y + bob, size })
  if (enemy.poison > 0) sprites.draw(context, 'fumes', () => FUMES, { x, y: y - bob, size })
  if (enemy.shield > 0) sprites.draw(context, 'bubble', () => BUBBLE, { x, y: y + bob, size })

  const [width, top] = [80 * size, y - 56 * size - BAR_HEIGHT]
  context.fillStyle = token('night')
  context.fillRect(x - width / 2 - 3, top - 3, width + 6, BAR_HEIGHT + 6)
  context.fillStyle = token(tint)
  context.fillRect(x - width / 2, top, width * share, BAR_HEIGHT)
}

export function paintEnemies(context: Context, sprites: Sprites, state: TowerDefenseState, betweenTicks: number): void {
  const places = state.enemies.live.map((enemy) => placeOf(state, enemy, betweenTicks))
  state.enemies.live.forEach((enemy, index) => paintEnemy(context, sprites, enemy, places[index] ?? enemy))
  for (const { x, y, count } of stacksOf(places))
    outlinedText(context, { x: x + 26, y: y + 26 }, `×${count}`, 'white', 44)
}
