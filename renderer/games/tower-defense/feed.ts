import { CELL_WIDTH, type Place } from '../../../shared/games/tower-defense/grid'
import type {
  TowerDefenseAction,
  TowerDefenseEvent,
  TowerDefenseState,
} from '../../../shared/games/tower-defense/state'
import { CELL } from '../../stage/cell'
import type { Point } from '../../stage/drag'
import type { Feed } from '../../stage/feed'

export type DefenseFeed = Feed<TowerDefenseState, TowerDefenseAction, TowerDefenseEvent>

/** From the rules' distances to the canvas's. */
export const TO_CANVAS = CELL / CELL_WIDTH

export function onCanvas({ x, y }: Place): Point {
  return { x: x * TO_CANVAS, y: y * TO_CANVAS }
}
