import type { Direction, Point } from '../../shared/grid'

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

/** `touch-action` is not enough: after a quick stroke Chrome swallows the next tap, and iOS opens its magnifier. */
export function claimTouches(element: HTMLElement | null): () => void {
  const claim = (event: TouchEvent): void => event.preventDefault()
  element?.addEventListener('touchstart', claim, { passive: false })
  return () => element?.removeEventListener('touchstart', claim)
}
