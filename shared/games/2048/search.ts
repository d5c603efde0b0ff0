import type { Direction } from '../../grid'
import { CELL_BITS, CELL_MASK, Lines, pack } from './lines'
import { sizeOf, type Board } from './slide'

/** Moves of look-ahead, the advised one included. */
const DEPTH = 4
/** A run of new tiles less likely than this is looked into no further. It also bounds the work on a large board. */
const FAINTEST_CHANCE = 0.005
/** Far below any living board's worth. */
const LOST = -1e7

/** Bit 1 says which lines slide, rows or columns, and bit 0 to which end. */
const MOVES = ['left', 'right', 'up', 'down'] as const

/** A board's rows, then its columns. */
type Grid = Int32Array

const linesBySize = new Map<number, Lines>()

/** Expectimax: the player takes the best move, and chance the average of every new tile. */
class Search {
  /** One for each move of look-ahead, so that searching allocates nothing. */
  private readonly grids: Grid[]
  private readonly seen = new Map<number, number>()
  private readonly lines: Lines

  constructor(
    private readonly size: number,
    private readonly fourChance: number,
    lookAhead: number,
  ) {
    this.grids = Array.from({ length: lookAhead }, () => new Int32Array(2 * size))
    this.lines = linesBySize.get(size) ?? new Lines(size)
    linesBySize.set(size, this.lines)
  }

  /** Null if the move changes nothing. */
  worthOfMove(grid: Grid, move: number, depth: number, chance: number): number | null {
    const next = this.grids[depth]
    if (!next || !this.slide(grid, move, next)) return null
    if (depth + 1 === this.grids.length || chance < FAINTEST_CHANCE) return this.worthAtRest(next)
    const key = this.keyOf(next, depth)
    let worth = this.seen.get(key)
    if (worth === undefined) this.seen.set(key, (worth = this.averageOverTiles(next, depth + 1, chance)))
    return worth
  }

  private slide(grid: Grid, move: number, next: Grid): boolean {
    const { size } = this
    const along = move & 2 ? size : 0
    let changed = 0
    for (let index = along; index < along + size; index++) {
      const line = grid[index] ?? 0
      changed |= line ^ (next[index] = this.lines.slid(line, move & 1))
    }
    if (changed === 0) return false
    for (let cell = 0; cell < size; cell++) {
      let crossing = 0
      for (let index = 0; index < size; index++)
        crossing |= (((next[along + index] ?? 0) >> (cell * CELL_BITS)) & CELL_MASK) << (index * CELL_BITS)
      next[size - along + cell] = crossing
    }
    return true
  }

  private worthAtRest(grid: Grid): number {
    let worth = 0
    for (let index = 0; index < grid.length; index++) worth += this.lines.worth(grid[index] ?? 0)
    return worth
  }

  private averageOverTiles(grid: Grid, depth: number, chance: number): number {
    const { size, fourChance } = this
    const empty: number[] = []
    for (let cell = 0; cell < size * size; cell++) {
      if ((((grid[(cell / size) | 0] ?? 0) >> ((cell % size) * CELL_BITS)) & CELL_MASK) === 0) empty.push(cell)
    }
    let average = 0
    for (const cell of empty) {
      for (let rank = 1; rank <= 2; rank++) {
        const odds = (rank === 2 ? fourChance : 1 - fourChance) / empty.length
        this.toggle(grid, cell, rank)
        let best = LOST
        for (let move = 0; move < MOVES.length; move++)
          best = Math.max(best, this.worthOfMove(grid, move, depth, chance * odds) ?? LOST)
        this.toggle(grid, cell, rank)
        average += odds * best
      }
    }
    return average
  }

  /** Puts a tile on an empty cell, or takes it off again. */
  private toggle(grid: Grid, cell: number, rank: number): void {
    const row = (cell / this.size) | 0
    const column = cell % this.size
    grid[row] = (grid[row] ?? 0) ^ (rank << (column * CELL_BITS))
    grid[this.size + column] = (grid[this.size + column] ?? 0) ^ (rank << (row * CELL_BITS))
  }

  /** A small integer, which a map finds fastest. The rare clash only blurs one estimate. */
  private keyOf(grid: Grid, depth: number): number {
    let key = depth
    for (let row = 0; row < this.size; row++) {
      key = Math.imul(key ^ (grid[row] ?? 0), 0x85ebca6b)
      key ^= key >>> 15
    }
    return key >> 1
  }
}

/** Every possible move, the most promising first. It knows the odds of a new tile, and never the seed. */
export function ratedMoves(board: Board, foursInTen: number, lookAhead = DEPTH): { to: Direction; worth: number }[] {
  const size = sizeOf(board)
  const linesOf = (lineOf: (cell: number) => number): number[] =>
    Array.from({ length: size }, (_, line) => pack(board.filter((_value, cell) => lineOf(cell) === line)))
  const grid = Int32Array.of(...linesOf((cell) => Math.floor(cell / size)), ...linesOf((cell) => cell % size))
  const search = new Search(size, foursInTen / 10, lookAhead)
  return MOVES.flatMap((to, move) => {
    const worth = search.worthOfMove(grid, move, 0, 1)
    return worth === null ? [] : { to, worth }
  }).sort((a, b) => b.worth - a.worth)
}

export const bestMove = (board: Board, foursInTen: number, lookAhead = DEPTH): Direction | null =>
  ratedMoves(board, foursInTen, lookAhead)[0]?.to ?? null
