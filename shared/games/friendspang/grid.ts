import { STEPS, type Direction } from '../../direction'

export const SIZE = 7

/** Cells are numbered in reading order, from 0 at the top left. */
export const CELLS: readonly number[] = Array.from({ length: SIZE * SIZE }, (_, cell) => cell)

export const columnOf = (cell: number): number => cell % SIZE
export const rowOf = (cell: number): number => Math.floor(cell / SIZE)

export const ROWS = CELLS.slice(0, SIZE).map((row) => CELLS.filter((cell) => rowOf(cell) === row))
/** Each from the bottom up, the way tiles stack. */
export const COLUMNS = CELLS.slice(0, SIZE).map((column) => CELLS.filter((cell) => columnOf(cell) === column).reverse())

export function cellAt(column: number, row: number): number | null {
  return column >= 0 && column < SIZE && row >= 0 && row < SIZE ? row * SIZE + column : null
}

export function neighbour(cell: number, direction: Direction): number | null {
  return cellAt(columnOf(cell) + STEPS[direction].x, rowOf(cell) + STEPS[direction].y)
}

/** The cells whose distance from `centre`, across and down, passes a test. */
export function cellsAround(centre: number, isWithin: (across: number, down: number) => boolean): number[] {
  return CELLS.filter((cell) =>
    isWithin(Math.abs(columnOf(cell) - columnOf(centre)), Math.abs(rowOf(cell) - rowOf(centre))),
  )
}
