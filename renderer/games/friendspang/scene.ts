import type { Context } from 'konva/lib/Context'
import { TICKS_PER_SECOND } from '../../../shared/formats/run'
import { CELLS } from '../../../shared/games/friendspang/grid'
import { firstMove } from '../../../shared/games/friendspang/moves'
import {
  isFixed,
  swapAt,
  tileAt,
  type FriendsPangAction,
  type FriendsPangEvent,
  type Tile,
} from '../../../shared/games/friendspang/state'
import { STEPS } from '../../../shared/grid'
import { CELL } from '../../stage/art'
import { Effects } from '../../stage/effects'
import type { Frame } from '../../stage/feed'
import type { Painter } from '../../stage/GameCanvas'
import { Sprites, type Placement } from '../../stage/sprites'
import { isMotionReduced, token } from '../../stage/token'
import { HALOS, SCALE_IN_HALO, tileArt } from './art'
import { decorate } from './decorate'
import type { Mood } from './faces'
import { urgencyOf, type BoardInput, type PangFeed } from './input'
import { markCursor, markHeld, markHint } from './marks'
import { BOARD, centreOf, poseOf, type Pose } from './poses'
import { ICE, THINGS } from './things'

const SQUASH_MS = 190
const SHAKE_MS = 240
const BLINK_EVERY_MS = 700
const BLINK_MS = 150
const HINT_AFTER_TICKS = 4 * TICKS_PER_SECOND

/** The board's picture: the state, the player's input, and what recent events have left in the air. */
export class Scene implements Painter {
  private readonly sprites = new Sprites(0.92)
  private readonly effects = new Effects()
  /** By tile id, while it is still squashed. */
  private readonly landedAtMs = new Map<number, number>()
  private shakenAtMs = -Infinity
  private nowMs = 0
  private betweenTicks = 0
  private hint: FriendsPangAction | null = null
  private lastStill: string | null = null

  constructor(
    private readonly feed: PangFeed,
    private readonly input: BoardInput,
  ) {}

  hear(event: FriendsPangEvent, language: string): void {
    decorate(this.effects, event, language, (context, tile, at) => this.drawTile(context, tile, 'surprised', at))
    if (event.type === 'landed') this.landedAtMs.set(event.tileId, this.nowMs)
    if (event.type === 'blast') this.shakenAtMs = this.nowMs
  }

  advance({ elapsedMs, betweenTicks }: Frame): boolean {
    const { state } = this.feed
    this.nowMs += Math.min(elapsedMs, 1000)
    this.betweenTicks = betweenTicks
    this.effects.age(elapsedMs)
    for (const [id, atMs] of this.landedAtMs) if (this.nowMs - atMs >= SQUASH_MS) this.landedAtMs.delete(id)
    // A Journey is for thinking, so it waits longer.
    const hintAfter = state.journey ? 3 * HINT_AFTER_TICKS : state.tuning.blitz ? HINT_AFTER_TICKS : Infinity
    const wantsHint = state.phase === 'playing' && state.idleTicks >= hintAfter
    this.hint = wantsHint && state.isSettled ? firstMove(state) : null

    const sways = this.hint !== null || urgencyOf(state) === 'panic' || state.tiles.some((tile) => tile.power)
    const moves = !state.isSettled || this.effects.count > 0 || this.landedAtMs.size > 0 || elapsedMs === Infinity
    const { held, cursor, lean } = this.input
    const still = JSON.stringify([
      held,
      cursor,
      lean,
      this.blinking,
      this.hint,
      urgencyOf(state),
      state.feverTicks > 0,
      state.tilesMade,
    ])
    const hasChanged = still !== this.lastStill
    this.lastStill = moves || (sways && !isMotionReduced()) ? null : still
    return hasChanged || this.lastStill === null
  }

  paint(context: Context): void {
    const { state } = this.feed
    const { held, cursor } = this.input
    this.sprites.fit(context)
    state.journey?.ice.forEach((layers, cell) => {
      if (layers > 0) this.sprites.draw(context, `ice ${layers}`, () => ICE[layers - 1] ?? [], centreOf(cell))
    })
    if (this.hint) markHint(context, this.hint)
    if (held !== null) markHeld(context, held)

    const isOnTop = (cell: number): boolean =>
      cell === held || swapAt(state, cell)?.to === cell || isFixed(tileAt(state, cell))
    for (const cell of [...CELLS.filter((each) => !isOnTop(each)), ...CELLS.filter(isOnTop)]) {
      const pose = poseOf(state, cell, this.betweenTicks)
      if (cell === held) this.lift(pose)
      if (!isMotionReduced() && !isFixed(tileAt(state, cell))) this.enliven(pose, cell)
      this.drawTile(context, tileAt(state, cell), this.moodOf(cell), pose)
    }
    if (cursor !== null) markCursor(context, cursor)
    this.effects.paint(context)
  }

  /** One tile at a time, in an order that looks like none. */
  private get blinking(): number | null {
    const turn = Math.floor(this.nowMs / BLINK_EVERY_MS)
    return this.nowMs % BLINK_EVERY_MS < BLINK_MS && this.feed.state.phase === 'playing'
      ? (turn * 31) % CELLS.length
      : null
  }

  private moodOf(cell: number): Mood {
    const { state } = this.feed
    const tile = tileAt(state, cell)
    if (tile.popTicks !== null) return 'delighted'
    if (cell === this.input.held) return 'surprised'
    if (swapAt(state, cell)?.isUndoing) return 'worried'
    if (tile.power) return 'fierce'
    if (state.feverTicks > 0) return 'delighted'
    if (urgencyOf(state) === 'panic') return 'panic'
    return cell === this.blinking ? 'blink' : 'calm'
  }

  private lift(pose: Pose): void {
    const { x, y } = this.input.lean
    Object.assign(pose, { x: pose.x + x * CELL, y: pose.y + y * CELL, scaleX: 1.12, scaleY: 1.12, turn: x * 0.6 })
  }

  private enliven(pose: Pose, cell: number): void {
    const { state } = this.feed
    const tile = tileAt(state, cell)
    const landedAtMs = this.landedAtMs.get(tile.id)
    if (landedAtMs !== undefined) {
      const squash = 0.18 * Math.sin((Math.PI * (this.nowMs - landedAtMs)) / SQUASH_MS)
      pose.scaleX *= 1 + squash * 0.7
      pose.scaleY *= 1 - squash
      pose.y += squash * 0.42 * CELL
    }
    if (tile.kind === null) pose.turn += 0.12 * Math.sin(this.nowMs / 140)
    if (urgencyOf(state) === 'panic') pose.x += 1.6 * Math.sin(this.nowMs / 22 + cell * 2)
    pose.y += 7 * Math.sin(this.nowMs / 14) * Math.max(0, 1 - (this.nowMs - this.shakenAtMs) / SHAKE_MS)
    if (this.hint && 'swap' in this.hint && this.hint.swap === cell) {
      const nudge = 14 * Math.max(0, Math.sin(this.nowMs / 110))
      pose.x += STEPS[this.hint.to].x * nudge
      pose.y += STEPS[this.hint.to].y * nudge
    }
  }

  private drawTile(context: Context, { kind, power, thing }: Tile, mood: Mood, at: Placement): void {
    const { x, y, scaleX = 1, scaleY = 1, alpha } = at
    if (y < -CELL / 2 || y > BOARD + CELL / 2 || scaleX <= 0 || alpha === 0) return
    if (thing === 'hole') {
      Object.assign(context, { globalAlpha: 1, fillStyle: token('night-deep') })
      // A little over, so that no seam shows between two.
      return context.fillRect(x - CELL / 2 - 0.5, y - CELL / 2 - 0.5, CELL + 1, CELL + 1)
    }
    if (thing) return this.sprites.draw(context, thing, () => THINGS[thing], at)
    const halo = power && HALOS[power]
    if (halo) {
      const clock = isMotionReduced() ? 0 : this.nowMs
      const swell = power === 'cross' ? 1 + 0.05 * Math.sin(clock / 120) : 1
      const turn = power === 'burst' ? clock / 900 : 0
      this.sprites.draw(context, power, () => halo, { ...at, scaleX: scaleX * swell, scaleY: scaleY * swell, turn })
    }
    const size = halo ? SCALE_IN_HALO : 1
    const key = `${kind ?? power ?? ''} ${mood}`
    this.sprites.draw(context, key, () => tileArt(kind, power, mood), { ...at, size })
  }
}
