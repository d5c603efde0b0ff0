import type { Direction } from '../../grid'
import type { Random } from '../../random'
import type { Tuning } from './tuning'

/** A `burst` and a `cross` keep their kind, and go off in a line. A `rainbow` and a `bomb` have none. */
export type Power = 'burst' | 'cross' | 'rainbow' | 'bomb'

export interface Tile {
  id: number
  kind: number | null
  power: Power | null
  /** A falling tile already belongs to the cell where it will land, and is this far above it. */
  lift: number
  speed: number
  /** Null until it pops. At 0 it is a hole, waiting for its column to close. */
  popTicks: number | null
}

/** The two tiles have already changed cells, and are still sliding there. The held one went to `to`. */
export interface Swap {
  from: number
  to: number
  ticksLeft: number
  isUndoing: boolean
}

export interface FriendsPangState {
  tuning: Tuning
  /** The clock runs only in `playing`. In `ending` the last cascade and the leftover specials play out. */
  phase: 'dealing' | 'playing' | 'ending' | 'over'
  /** By cell. */
  tiles: Tile[]
  swaps: Swap[]
  /** Nothing is sliding, popping or falling. */
  isSettled: boolean
  limitTicks: number
  ticksLeft: number
  score: number
  /** Matches since the player's last move. */
  cascade: number
  /** Clock time since anything popped. */
  idleTicks: number
  combo: number
  /** Matches towards the next fever. */
  heat: number
  feverTicks: number
  /** Tiles popped towards the next bomb. */
  gauge: number
  tilesMade: number
  /** A stream for each purpose, so that two players on one seed get the same boards and the same refills. */
  luck: { boards: Random; columns: Random[] }
}

export type FriendsPangAction = { swap: number; to: Direction } | { tap: number }

/** The shapes a blast can have. The last four come of joining two specials. */
export type Blast = Power | 'bigBurst' | 'star' | 'wideCross' | 'everything'

export type FriendsPangEvent =
  | { type: 'started' | 'swapped' | 'undone' | 'fever' | 'bombDropped' | 'timeUp' }
  | { type: 'redealt'; swept: Tile[] }
  | { type: 'landed'; tileId: number }
  | { type: 'popped'; tiles: { cell: number; kind: number | null }[]; points: number }
  | { type: 'blast'; blast: Blast; cell: number; cells: number[] }
  | { type: 'made'; power: Power; cell: number }

export type Announce = (event: FriendsPangEvent) => void

export function tileAt(state: FriendsPangState, cell: number): Tile {
  const tile = state.tiles[cell]
  if (!tile) throw new RangeError(`No cell ${cell}`)
  return tile
}

export function newTile(state: FriendsPangState, kind: number | null, power: Power | null, lift = 0): Tile {
  return { id: state.tilesMade++, kind, power, lift, speed: 0, popTicks: null }
}

export function swapAt(state: FriendsPangState, cell: number): Swap | undefined {
  return state.swaps.find(({ from, to }) => from === cell || to === cell)
}

/** Neither popping nor sliding, though it may be falling. */
export function isInPlay(state: FriendsPangState, cell: number): boolean {
  return tileAt(state, cell).popTicks === null && !swapAt(state, cell)
}

export function isResting(state: FriendsPangState, cell: number): boolean {
  return tileAt(state, cell).lift === 0 && isInPlay(state, cell)
}

/** What lines are made of, by cell: null where a tile can be in none. */
export function kindsOf(state: FriendsPangState): (number | null)[] {
  return state.tiles.map((tile, cell) => (isInPlay(state, cell) ? tile.kind : null))
}
