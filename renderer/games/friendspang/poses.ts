import { nextSpeed } from '../../../shared/games/friendspang/falling'
import { columnOf, rowOf, SIZE } from '../../../shared/games/friendspang/grid'
import { swapAt, tileAt, type FriendsPangState } from '../../../shared/games/friendspang/state'
import { CELL_HEIGHT } from '../../../shared/games/friendspang/tuning'
import type { Point } from '../../../shared/grid'
import { CELL } from '../../stage/art'
import { easeOut, isMotionReduced } from '../../stage/token'
import type { Distortion } from '../../stage/sprites'

export const BOARD = SIZE * CELL

export function centreOf(cell: number): Point {
  return { x: (columnOf(cell) + 0.5) * CELL, y: (rowOf(cell) + 0.5) * CELL }
}

export type Pose = Point & Distortion & { alpha: number }

/** Where the rules have a tile, between two ticks. With reduced motion it stays in its cell and fades instead. */
export function poseOf(state: FriendsPangState, cell: number, betweenTicks: number): Pose {
  const { tuning } = state
  const tile = tileAt(state, cell)
  const pose = { ...centreOf(cell), scaleX: 1, scaleY: 1, turn: 0, alpha: 1 }
  const isStill = isMotionReduced()
  const progress = (ticksLeft: number, ticks: number): number => Math.min(1, (ticks - ticksLeft + betweenTicks) / ticks)

  const swap = swapAt(state, cell)
  if (swap) {
    const slid = easeOut(progress(swap.ticksLeft, tuning.swapTicks))
    const origin = centreOf(swap.from + swap.to - cell)
    if (isStill) return { ...pose, alpha: slid }
    pose.x = origin.x + (pose.x - origin.x) * slid
    pose.y = origin.y + (pose.y - origin.y) * slid
    pose.scaleX = pose.scaleY = 1 + (cell === swap.to ? 0.16 : -0.14) * Math.sin(slid * Math.PI)
  }

  if (tile.lift > 0) {
    const cellsUp = Math.max(0, tile.lift - nextSpeed(tile, tuning) * betweenTicks) / CELL_HEIGHT
    if (isStill) pose.alpha = Math.max(0, 1 - cellsUp / 3)
    else pose.y -= cellsUp * CELL
  }

  if (tile.popTicks !== null) {
    const popped = progress(tile.popTicks, tuning.popTicks)
    if (isStill) pose.alpha *= 1 - popped
    else pose.scaleX = pose.scaleY = popped < 0.45 ? 1 + popped * 0.6 : (1.27 * (1 - popped)) / 0.55
  }
  return pose
}
