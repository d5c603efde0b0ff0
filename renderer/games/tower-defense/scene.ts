import type { Context } from 'konva/lib/Context'
import { towerAt, type Shot, type Tower, type TowerDefenseEvent } from '../../../shared/games/tower-defense/state'
import { mergeableTowers } from '../../../shared/games/tower-defense/towers'
import type { Point } from '../../../shared/grid'
import { CELL, type Part } from '../../stage/art'
import { Effects } from '../../stage/effects'
import type { Frame } from '../../stage/feed'
import type { Painter } from '../../stage/GameCanvas'
import { Sprites } from '../../stage/sprites'
import { isMotionReduced } from '../../stage/token'
import { baseArt, GRADE_SCALES, ICE, MERGE_BADGE, shotArt, shotSize, turretArt } from './art'
import { paintEnemies } from './crowd'
import { decorate } from './decorate'
import { onCanvas, type BoardInput, type DefenseFeed } from './input'
import { markChoice, markReach, markTrick } from './marks'

const GREY_STEPS = 4
/** In degrees. Turning a sprite as it is drawn is too slow for a full board, so each step has its own. */
const TURN_STEP = 10
const TURN_MS = 45
const RECOIL_TICKS = 4

const aimAngle = ({ x, y, facing }: Tower): number => Math.atan2(facing.x - x, y - facing.y)

/** Everything that stands or moves on the map. */
export class Scene implements Painter {
  private readonly sprites = new Sprites()
  private readonly effects = new Effects()
  /** Where each barrel points, on its way to where its tower last fired. */
  private readonly angles = new WeakMap<Tower, number>()
  private betweenTicks = 0
  private lastStill = ''

  constructor(
    private readonly feed: DefenseFeed,
    private readonly input: BoardInput,
  ) {}

  hear(event: TowerDefenseEvent): void {
    decorate(this.effects, event, this.feed.state)
  }

  advance({ elapsedMs, betweenTicks }: Frame): boolean {
    const { phase, ticksLeft, towers, enemies, shots, nextId } = this.feed.state
    const { selected, hovered, dragged } = this.input
    const hadEffects = this.effects.count > 0
    this.effects.age(elapsedMs)
    this.betweenTicks = phase === 'playing' ? betweenTicks : 0
    const hasTurned = this.turnBarrels(elapsedMs)

    const isFighting = enemies.live.length + shots.live.length > 0 || towers.some((tower) => tower.cooldownTicks > 0)
    const moment = isFighting ? ticksLeft - this.betweenTicks : null
    const still = JSON.stringify([phase, moment, nextId, towers.length, selected, hovered, dragged])
    const hasChanged = still !== this.lastStill
    this.lastStill = still
    return hasChanged || hadEffects || hasTurned || elapsedMs === Infinity
  }

  paint(context: Context): void {
    const { state } = this.feed
    const { dragged } = this.input
    this.sprites.fit(context)
    markReach(context, state, this.input)
    markChoice(context, state, this.input)
    markTrick(context, state)

    const mergeable = mergeableTowers(state)
    for (const tower of state.towers) {
      this.paintTower(context, tower, onCanvas(tower), tower.cell === dragged?.cell ? 0.35 : 1, mergeable.has(tower))
    }
    paintEnemies(context, this.sprites, state, this.betweenTicks)
    for (const shot of state.shots.live) this.paintShot(context, shot)
    this.effects.paint(context)

    const held = dragged && towerAt(state, dragged.cell)
    if (held) this.paintTower(context, held, { x: dragged.to.x * CELL, y: dragged.to.y * CELL }, 1, false)
  }

  /** True if any moved. */
  private turnBarrels(elapsedMs: number): boolean {
    const share = isMotionReduced() ? 1 : 1 - Math.exp(-elapsedMs / TURN_MS)
    let hasTurned = false
    for (const tower of this.feed.state.towers) {
      const angle = this.angles.get(tower) ?? aimAngle(tower)
      const off = aimAngle(tower) - angle
      const shortWay = Math.atan2(Math.sin(off), Math.cos(off))
      const isAimed = Math.abs(shortWay) < 0.02
      this.angles.set(tower, isAimed ? angle : angle + shortWay * share)
      hasTurned ||= !isAimed
    }
    return hasTurned
  }

  private paintTower(context: Context, tower: Tower, { x, y }: Point, alpha: number, canMerge: boolean): void {
    const { type, grade, cooldownTicks } = tower
    const size = GRADE_SCALES[grade]
    const fullTicks = this.feed.state.tuning.towers[type][grade].cooldownTicks
    const grey = Math.ceil((GREY_STEPS * cooldownTicks) / fullTicks) / GREY_STEPS
    const base = (): Part[] => [...baseArt(type, grade, grey), ...(canMerge ? MERGE_BADGE : [])]
    this.sprites.draw(context, `${type} ${grade} ${grey} ${String(canMerge)}`, base, { x, y, size, alpha })

    const angle = this.angles.get(tower) ?? aimAngle(tower)
    const degrees = (360 + ((Math.round((angle * 180) / Math.PI / TURN_STEP) * TURN_STEP) % 360)) % 360
    const sinceFiring = fullTicks - cooldownTicks + this.betweenTicks
    const recoil = isMotionReduced() ? 0 : 9 * Math.max(0, 1 - sinceFiring / RECOIL_TICKS)
    const at = { x: x - Math.sin(angle) * recoil, y: y + Math.cos(angle) * recoil, size, alpha }
    this.sprites.draw(context, `${type} ${grade} at ${degrees}`, () => turretArt(type, grade, degrees), at)
    if (tower.frozenTicks > 0) this.sprites.draw(context, 'ice', () => ICE, { x, y, alpha })
  }

  private paintShot(context: Context, { type, x, y, toX, toY }: Shot): void {
    const flown = this.feed.state.tuning.shotSpeeds[type] * this.betweenTicks
    const share = Math.min(1, flown / (Math.hypot(toX - x, toY - y) || 1))
    const at = onCanvas({ x: x + (toX - x) * share, y: y + (toY - y) * share })
    this.sprites.draw(context, `${type} shot`, () => shotArt(type), { ...at, size: shotSize(type) })
  }
}
