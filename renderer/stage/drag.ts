import type { Direction } from '../../shared/direction'

export interface Point {
  x: number
  y: number
}

/**
 * The quarter of the plane that a drag has reached, cut by the two diagonals through its press, so that a sloppy drag
 * still works. Null if it has moved less than `clickReach`.
 */
export function dragDirection(press: Point, now: Point, clickReach: number): Direction | null {
  const [across, down] = [now.x - press.x, now.y - press.y]
  if (Math.hypot(across, down) < clickReach) return null
  if (Math.abs(down) > Math.abs(across)) return down < 0 ? 'up' : 'down'
  return across < 0 ? 'left' : 'right'
}
