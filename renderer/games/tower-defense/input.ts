import { CELL_WIDTH, cellAt, CELLS, neighbour, type Place } from '../../../shared/games/tower-defense/grid'
import {
  AIMS,
  towerAt,
  type TowerDefenseAction,
  type TowerDefenseEvent,
  type TowerDefenseRefusal,
  type TowerDefenseState,
  type Upgrade,
} from '../../../shared/games/tower-defense/state'
import type { Direction, Point } from '../../../shared/grid'
import { CELL } from '../../stage/art'
import type { Feed } from '../../stage/feed'
import type { Input } from '../../stage/GameCanvas'
import { DIRECTION_KEYS } from '../../stage/keys'

export type Refusal = TowerDefenseRefusal | 'noCell'
export type Command = 'draw' | 'merge' | 'sell' | 'aim' | 'next' | Upgrade

const KEYS = { draw: 'Q', merge: 'E', sell: 'T', aim: 'R', next: 'N', luck: 'V' }
/** By a type's place in the deck. */
const UPGRADE_KEYS = 'ZXCFG'

/** Each is the letter of its `event.code`. */
export function keysOf({ deck }: TowerDefenseState): Partial<Record<Command, string>> {
  return { ...KEYS, ...Object.fromEntries(deck.map((type, index) => [type, UPGRADE_KEYS[index]])) }
}

/** In cells. Less is a click, even if it strays over a cell's edge. */
const DRAG_REACH = 0.5

const cellUnder = ({ x, y }: Point): number | null => cellAt(Math.floor(x), Math.floor(y))

/** The chosen cell, and the commands that act on it. */
export class BoardInput implements Input {
  selected: number | null = null
  hovered: number | null = null
  private slides = false
  private pressed: { cell: number; at: Point; now: Point; wasSelected: boolean } | null = null

  constructor(
    private readonly feed: DefenseFeed,
    /** Told null when something works, which outdates the last refusal. */
    private readonly explain: (refusal: Refusal | null) => void,
  ) {}

  /** A tower on its way to a twin. */
  get dragged(): { cell: number; to: Point } | null {
    const { pressed } = this
    return pressed && this.hasMoved && towerAt(this.feed.state, pressed.cell)
      ? { cell: pressed.cell, to: pressed.now }
      : null
  }

  /** Where the pointer is held down, if it is. */
  get held(): Point | null {
    return this.pressed?.now ?? null
  }

  /** Where cells are smaller than a fingertip, a press may slide to the cell that was meant. */
  letSlide(slides: boolean): void {
    this.slides = slides
  }

  press(at: Point): void {
    const cell = cellUnder(at)
    if (this.feed.state.phase === 'opening') return this.command('next')
    if (cell === null) return
    this.pressed = { cell, at, now: at, wasSelected: cell === this.selected }
    this.selected = cell
  }

  move(to: Point): void {
    this.hovered = cellUnder(to)
    if (!this.pressed) return
    this.pressed.now = to
    if (this.slides && !towerAt(this.feed.state, this.pressed.cell)) this.selected = this.hovered ?? this.selected
  }

  /** A second click on an empty cell draws there, so that the first can show what that would do. */
  release(at: Point): void {
    if (!this.pressed) return
    this.pressed.now = at
    const { dragged, hasMoved } = this
    const { cell, wasSelected } = this.pressed
    const target = cellUnder(at)
    const { state } = this.feed
    this.pressed = null
    const hasSlid = this.slides && target !== cell
    if (hasSlid) this.selected = target ?? this.selected
    if (dragged && target !== null && target !== cell && towerAt(state, target)) {
      const refusal = this.feed.act({ type: 'merge', cell: target, with: cell }) as Refusal | null
      this.explain(this.slides && refusal === 'notTwin' ? null : refusal)
    } else if (wasSelected && !hasMoved && !hasSlid && !towerAt(state, cell)) this.command('draw')
  }

  pointAt(cell: number): void {
    this.hovered = cell
  }

  leave(): void {
    this.hovered = null
  }

  letGo(): void {
    this.pressed = this.hovered = null
  }

  key: Input['key'] = ({ code, repeat }) => {
    const direction = DIRECTION_KEYS[code]
    const keys = Object.entries(keysOf(this.feed.state)) as [Command, string][]
    const command = keys.find(([, key]) => code === `Key${key}`)?.[0]
    if (direction) this.step(direction)
    else if (command && !repeat) this.command(command)
    return direction !== undefined || command !== undefined
  }

  /** The cell last built on is the chosen one, which also lets a replay's panel follow its player. */
  follow(event: TowerDefenseEvent): void {
    if (event.type === 'drawn' || event.type === 'merged') this.selected = event.tower.cell
  }

  command(command: Command): void {
    const action = this.actionFor(command)
    if (action) this.attempt(action)
    else this.explain('noCell')
  }

  private get hasMoved(): boolean {
    const { at, now } = this.pressed ?? {}
    return at !== undefined && now !== undefined && Math.hypot(now.x - at.x, now.y - at.y) >= DRAG_REACH
  }

  private step(direction: Direction): void {
    this.hovered = null
    this.selected = this.selected === null ? CELLS.length >> 1 : (neighbour(this.selected, direction) ?? this.selected)
  }

  private actionFor(command: Command): TowerDefenseAction | null {
    const cell = this.selected
    switch (command) {
      case 'next':
        return { type: command }
      case 'draw':
      case 'merge':
      case 'sell':
        return cell === null ? null : { type: command, cell }
      case 'aim': {
        if (cell === null) return null
        const now = AIMS.indexOf(towerAt(this.feed.state, cell)?.aim ?? 'first')
        return { type: command, cell, aim: AIMS[now + 1] ?? AIMS[0] }
      }
      default:
        return { type: 'upgrade', upgrade: command }
    }
  }

  private attempt(action: TowerDefenseAction): void {
    this.explain(this.feed.act(action) as TowerDefenseRefusal | null)
  }
}

export type DefenseFeed = Feed<TowerDefenseState, TowerDefenseAction, TowerDefenseEvent>

/** From the rules' distances to the canvas's. */
export const TO_CANVAS = CELL / CELL_WIDTH

export function onCanvas({ x, y }: Place): Point {
  return { x: x * TO_CANVAS, y: y * TO_CANVAS }
}
