import type { Direction } from '../../grid'
import type { Random } from '../../random'
import type { Tuning } from './tuning'

/** A `burst` and a `cross` keep their kind, and go off in a line. A `rainbow` and a `bomb` have none. */
export type Power = 'burst' | 'cross' | 'rainbow' | 'bomb'

/** What a Journey's board has besides friends. Only a lunchbox moves, and tiles fall past the others. */
export type Thing = 'hole' | 'crate' | 'strongCrate' | 'ink' | 'lunchbox'

export interface Tile {
  id: number
  kind: number | null
  power: Power | null
  thing?: Thing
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

export interface Journey {
  /** From 1. */
  number: number
  movesLeft: number
  /** By kind, how many friends are still wanted. */
  wanted: [kind: number, count: number][]
  toClear: ('ice' | 'crate' | 'ink' | 'lunchbox')[]
  /** Layers, by cell. */
  ice: number[]
  /** A move is being played out, and has washed no ink away so far. */
  isInkDue: boolean
  /** The scores for a second and a third star. */
  stars: readonly number[]
  isWon: boolean
}

export interface FriendsPangState {
  tuning: Tuning
  /** Null in a game against the clock. */
  journey: Journey | null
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
  | { type: 'started' | 'swapped' | 'undone' | 'fever' | 'bombDropped' | 'timeUp' | 'goalMet' }
  | { type: 'melted' | 'cracked' | 'delivered' | 'spread'; cell: number }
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

export const isFixed = ({ thing, popTicks }: Tile): boolean =>
  thing !== undefined && thing !== 'lunchbox' && popTicks === null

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
