import { squareGrid } from '../../grid'

export const SIZE = 7
export const { CELLS, columnOf, rowOf, cellAt, neighbour } = squareGrid(SIZE)

export const ROWS = CELLS.slice(0, SIZE).map((row) => CELLS.filter((cell) => rowOf(cell) === row))
/** Each from the bottom up, the way tiles stack. */
export const COLUMNS = CELLS.slice(0, SIZE).map((column) => CELLS.filter((cell) => columnOf(cell) === column).reverse())

/** The cells whose distance from `centre`, across and down, passes a test. */
export function cellsAround(centre: number, isWithin: (across: number, down: number) => boolean): number[] {
  return CELLS.filter((cell) =>
    isWithin(Math.abs(columnOf(cell) - columnOf(centre)), Math.abs(rowOf(cell) - rowOf(centre))),
  )
}
