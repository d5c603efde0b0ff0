import { sizeOf, type Board, type Path } from '../../../shared/games/2048/slide'
import type { Point } from '../../../shared/grid'
import { CELL } from '../../stage/art'
import { easeOut } from '../../stage/token'

export const SLIDE_MS = 95
export const POP_MS = 150

/** The last move or undo, for as long as it is still being shown. */
export interface Motion {
  paths: readonly Path[]
  merged: readonly number[]
  added?: number
  ageMs: number
}

export interface Pose extends Point {
  value: number
  scale: number
}

export function centreOf(cell: number, size: number): Point {
  return { x: ((cell % size) + 0.5) * CELL, y: (Math.floor(cell / size) + 0.5) * CELL }
}

/** Where each tile is now: first the old tiles slide along their paths, then the board's own tiles pop. */
export function posesOf(board: Board, motion: Motion | null): Pose[] {
  const size = sizeOf(board)
  if (motion && motion.ageMs < SLIDE_MS) {
    const way = easeOut(motion.ageMs / SLIDE_MS)
    return motion.paths.map(({ from, to, value }) => {
      const [start, end] = [centreOf(from, size), centreOf(to, size)]
      return { x: start.x + (end.x - start.x) * way, y: start.y + (end.y - start.y) * way, value, scale: 1 }
    })
  }
  const popped = motion ? Math.min(1, (motion.ageMs - SLIDE_MS) / POP_MS) : 1
  function scaleOf(cell: number): number {
    if (cell === motion?.added) return 0.3 + 0.7 * easeOut(popped)
    return motion?.merged.includes(cell) ? 1 + 0.8 * popped * (1 - popped) : 1
  }
  return board.flatMap((value, cell) => (value === 0 ? [] : { ...centreOf(cell, size), value, scale: scaleOf(cell) }))
}
