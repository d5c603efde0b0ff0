import { squareGrid } from '../../grid'

export const SIZE = 15
export const { CELLS, columnOf, rowOf, cellAt, neighbour } = squareGrid(SIZE)

/** Places, ranges and speeds are in these parts of a cell. */
export const CELL_WIDTH = 1000

export interface Place {
  x: number
  y: number
}

export function centreOf(cell: number): Place {
  return { x: (columnOf(cell) + 0.5) * CELL_WIDTH, y: (rowOf(cell) + 0.5) * CELL_WIDTH }
}

export function distanceSquared(a: Place, b: Place): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)
}

/** A circle, with its edge. */
export function isWithin(a: Place, b: Place, range: number): boolean {
  return distanceSquared(a, b) <= range * range
}
