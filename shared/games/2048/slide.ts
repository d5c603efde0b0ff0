import { DIRECTIONS, type Direction } from '../../grid'

/** Each cell's value in reading order, and 0 where it is empty. */
export type Board = readonly number[]

/** One tile's part in a move. One that stays has its own cell as `to`. */
export interface Path {
  from: number
  to: number
  value: number
}

export interface Slide {
  board: number[]
  paths: Path[]
  /** The cells where two tiles became one. */
  merged: number[]
  points: number
}

export const sizeOf = (board: Board): number => Math.sqrt(board.length)

/** The cell that is `depth` away from the wall that tiles slide towards. */
function cellOf(size: number, towards: Direction, line: number, depth: number): number {
  const along = towards === 'left' || towards === 'up' ? depth : size - 1 - depth
  return towards === 'left' || towards === 'right' ? line * size + along : along * size + line
}

/** A move before its new tile. Tiles nearest the wall pair first, and each merges at most once. */
export function slide(before: Board, towards: Direction): Slide {
  const size = sizeOf(before)
  const result: Slide = { board: before.map(() => 0), paths: [], merged: [], points: 0 }
  for (let line = 0; line < size; line++) {
    let [filled, unpaired] = [0, 0]
    for (let depth = 0; depth < size; depth++) {
      const from = cellOf(size, towards, line, depth)
      const value = before[from]
      if (!value) continue
      const merges = value === unpaired
      const to = cellOf(size, towards, line, merges ? filled - 1 : filled++)
      unpaired = merges ? 0 : value
      result.board[to] = merges ? 2 * value : value
      result.paths.push({ from, to, value })
      if (merges) result.merged.push(to)
      if (merges) result.points += 2 * value
    }
  }
  return result
}

export const changesAnything = ({ paths }: Slide): boolean => paths.some(({ from, to }) => from !== to)

export function canMove(board: Board): boolean {
  return board.includes(0) || DIRECTIONS.some((towards) => changesAnything(slide(board, towards)))
}
