import { TICKS_PER_SECOND } from '../../../shared/formats/run'
import { cellAt, CELLS, neighbour } from '../../../shared/games/friendspang/grid'
import {
  isFixed,
  tileAt,
  type FriendsPangAction,
  type FriendsPangEvent,
  type FriendsPangState,
  type Tile,
} from '../../../shared/games/friendspang/state'
import { DIRECTIONS, STEPS, type Direction, type Point } from '../../../shared/grid'
import { dragDirection } from '../../stage/drag'
import type { Feed } from '../../stage/feed'
import type { Input } from '../../stage/GameCanvas'
import { DIRECTION_KEYS } from '../../stage/keys'

/** Distances here are in cells. */
const CLICK_REACH = 0.25
const FURTHEST_LEAN = 0.3

/** Far enough and straight enough, or simply very far. */
function isUnmistakable(press: Point, now: Point): boolean {
  const sides = [Math.abs(now.x - press.x), Math.abs(now.y - press.y)]
  const [long, short] = [Math.max(...sides), Math.min(...sides)]
  return long >= 0.35 && long - short >= 0.25
}

/** A cell, for as long as the same tile is in it. */
interface Grip {
  cell: number
  tile: Tile
}

/** What the player has hold of, and the swaps that come of it. */
export class BoardInput implements Input {
  /** Shown once a key has been used. */
  cursor: number | null = null
  private picked: Grip | null = null
  private drag: { grip: Grip; press: Point; now: Point } | null = null
  /** A swap asked for while its tiles could not move yet. */
  private waiting: { from: Grip; to: Grip; direction: Direction } | null = null

  constructor(private readonly feed: PangFeed) {}

  /** The tile that the player has hold of, by any means. */
  get held(): number | null {
    return this.cellOf(this.drag?.grip ?? this.picked ?? this.waiting?.from)
  }

  /** How far the held tile leans out of its cell. */
  get lean(): Point {
    const { grip, press, now } = this.drag ?? {}
    const direction = press && now && dragDirection(press, now, 0)
    if (!grip || !direction || neighbour(grip.cell, direction) === null) return { x: 0, y: 0 }
    const { x, y } = STEPS[direction]
    const reach = Math.min(FURTHEST_LEAN, 0.6 * (x * (now.x - press.x) + y * (now.y - press.y)))
    return { x: x * reach, y: y * reach }
  }

  press(at: Point): void {
    const cell = cellAt(Math.floor(at.x), Math.floor(at.y))
    this.cursor = null
    this.drag =
      cell === null || isFixed(tileAt(this.feed.state, cell)) ? null : { grip: this.grip(cell), press: at, now: at }
  }

  move(to: Point): void {
    if (!this.drag) return
    this.drag.now = to
    if (this.feed.state.tuning.blitz && isUnmistakable(this.drag.press, to)) this.release(to)
  }

  release(at: Point): void {
    const { drag } = this
    this.drag = null
    if (!drag || this.cellOf(drag.grip) === null) return
    const direction = dragDirection(drag.press, at, CLICK_REACH)
    if (direction) this.swap(drag.grip.cell, direction)
    else this.click(drag.grip.cell)
  }

  letGo(): void {
    this.drag = this.picked = this.waiting = null
  }

  key: Input['key'] = ({ code, shiftKey, repeat }) => {
    const direction = DIRECTION_KEYS[code]
    if (direction) this.arrow(direction, shiftKey && !repeat)
    else if (!['Space', 'Enter', 'NumpadEnter'].includes(code)) return false
    else if (!repeat) this.confirm()
    return true
  }

  /** Swaps the picked tile, or with `swapsAtOnce` the one under the cursor. Otherwise it moves the cursor. */
  arrow(direction: Direction, swapsAtOnce: boolean): void {
    const swapping = this.cellOf(this.picked) ?? (swapsAtOnce ? this.cursor : null)
    if (swapping !== null) this.swap(swapping, direction)
    const from = swapping ?? this.cursor
    this.cursor = from === null ? CELLS.length >> 1 : (neighbour(from, direction) ?? from)
  }

  confirm(): void {
    if (this.cursor === null) this.cursor = this.cellOf(this.picked) ?? CELLS.length >> 1
    else this.click(this.cursor)
  }

  /** Call each frame. */
  retry(): void {
    const { waiting } = this
    if (!waiting) return
    const isUnchanged = this.cellOf(waiting.from) !== null && this.cellOf(waiting.to) !== null
    // A race's count ends before the deal has landed, and an eager first swipe should not be lost.
    if (isUnchanged && this.feed.state.phase === 'dealing') return
    if (!isUnchanged || this.feed.act({ swap: waiting.from.cell, to: waiting.direction }) !== 'stillMoving')
      this.waiting = null
  }

  private click(cell: number): void {
    const picked = this.cellOf(this.picked)
    const towards = picked === null ? undefined : DIRECTIONS.find((direction) => neighbour(picked, direction) === cell)
    this.picked = null
    if (picked !== null && towards) this.swap(picked, towards)
    else if (tileAt(this.feed.state, cell).power === 'bomb') this.feed.act({ tap: cell })
    else if (cell !== picked && !isFixed(tileAt(this.feed.state, cell))) this.picked = this.grip(cell)
  }

  private swap(cell: number, direction: Direction): void {
    const other = neighbour(cell, direction)
    this.picked = null
    if (other === null) return
    this.waiting = { from: this.grip(cell), to: this.grip(other), direction }
    this.retry()
  }

  private grip(cell: number): Grip {
    return { cell, tile: tileAt(this.feed.state, cell) }
  }

  private cellOf(grip: Grip | null | undefined): number | null {
    return grip && this.feed.state.tiles[grip.cell] === grip.tile && grip.tile.popTicks === null ? grip.cell : null
  }
}

export type PangFeed = Feed<FriendsPangState, FriendsPangAction, FriendsPangEvent>

const PANIC_SECONDS = 10

export function secondsLeft(state: FriendsPangState): number {
  return Math.ceil(state.ticksLeft / TICKS_PER_SECOND)
}

export type Urgency = 'easy' | 'half' | 'late' | 'panic'

export function urgencyOf(state: FriendsPangState): Urgency {
  if (state.journey) return 'easy'
  if (state.ticksLeft > 0 && secondsLeft(state) <= PANIC_SECONDS) return 'panic'
  if (state.ticksLeft <= state.limitTicks / 4) return 'late'
  return state.ticksLeft <= state.limitTicks / 2 ? 'half' : 'easy'
}
