import { slide } from './slide'

/** A row or column as one integer: each cell's rank (1 for a 2, 2 for a 4…) in five bits, the first cell lowest. */
export type Line = number
export const CELL_BITS = 5
export const CELL_MASK = 31

export const rankOf = (value: number): number => (value === 0 ? 0 : 31 - Math.clz32(value))

export function pack(values: readonly number[]): Line {
  return values.reduce((line, value, index) => line | (rankOf(value) << (index * CELL_BITS)), 0)
}

const WEIGHTS = { empty: 270, pair: 700, disorder: 47, bulk: 11 }

/** How promising a line is: it has room, has pairs, runs one way, and holds few large tiles. */
function worthOf(ranks: readonly number[]): number {
  const tiles = ranks.filter((rank) => rank > 0)
  const pairs = tiles.filter((rank, index) => rank === tiles[index - 1] || rank === tiles[index + 1]).length
  const heights = ranks.map((rank) => rank * rank * rank * rank)
  let [rises, falls, bulk] = [0, 0, 0]
  heights.forEach((height, index) => {
    const step = height - (heights[index - 1] ?? height)
    if (step > 0) rises += step
    else falls -= step
  })
  for (const rank of tiles) bulk += rank * rank * rank * Math.sqrt(rank)
  return (
    WEIGHTS.empty * (ranks.length - tiles.length) +
    WEIGHTS.pair * pairs -
    WEIGHTS.disorder * Math.min(rises, falls) -
    WEIGHTS.bulk * bulk
  )
}

const SLOT_BITS = 16

/** What each line becomes and is worth. Lines of six are too many to list, so they are worked out as they are met. */
export class Lines {
  private readonly known = new Int32Array(1 << SLOT_BITS).fill(-1)
  /** For each slot: the line slid to its start, then to its end. */
  private readonly slidLines = new Int32Array(2 << SLOT_BITS)
  private readonly worths = new Float64Array(1 << SLOT_BITS)

  constructor(private readonly size: number) {}

  slid(line: Line, toEnd: number): Line {
    return this.slidLines[2 * this.slotOf(line) + toEnd] ?? 0
  }

  worth(line: Line): number {
    return this.worths[this.slotOf(line)] ?? 0
  }

  private slotOf(line: Line): number {
    const slot = Math.imul(line, 0x9e3779b1) >>> (32 - SLOT_BITS)
    if (this.known[slot] !== line) this.learn(line, slot)
    return slot
  }

  private learn(line: Line, slot: number): void {
    const { size } = this
    const ranks = Array.from({ length: size }, (_, index) => (line >> (index * CELL_BITS)) & CELL_MASK)
    // As the top row of an empty board, it moves by the game's own rule.
    const board = Array.from({ length: size * size }, (_, cell) => (ranks[cell] ? 1 << ranks[cell] : 0))
    this.known[slot] = line
    this.slidLines[2 * slot] = pack(slide(board, 'left').board.slice(0, size))
    this.slidLines[2 * slot + 1] = pack(slide(board, 'right').board.slice(0, size))
    this.worths[slot] = worthOf(ranks)
  }
}
