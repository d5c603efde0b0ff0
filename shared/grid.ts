export interface Grid {
  /** Numbered in reading order, from 0 at the top left. */
  CELLS: readonly number[]
  columnOf: (cell: number) => number
  rowOf: (cell: number) => number
  /** Null off the board. */
  cellAt: (column: number, row: number) => number | null
  neighbour: (cell: number, direction: Direction) => number | null
}

export function squareGrid(size: number): Grid {
  const columnOf = (cell: number): number => cell % size
  const rowOf = (cell: number): number => Math.floor(cell / size)
  const cellAt = (column: number, row: number): number | null =>
    column >= 0 && column < size && row >= 0 && row < size ? row * size + column : null
  return {
    CELLS: Array.from({ length: size * size }, (_, cell) => cell),
    columnOf,
    rowOf,
    cellAt,
    neighbour: (cell, direction) => cellAt(columnOf(cell) + STEPS[direction].x, rowOf(cell) + STEPS[direction].y),
  }
}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** One step each way, with y growing downwards as on a screen. */
export const STEPS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
}

export interface Point {
  x: number
  y: number
}
