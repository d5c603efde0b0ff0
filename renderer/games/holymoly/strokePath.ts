import { PEN_WIDTH, type Stroke } from '../../../shared/games/holymoly/ink'
import type { Seat } from '../../../shared/party/match'

export type Artist = Pick<Seat, 'id' | 'colour'>

/** A finished picture is often shown small, so its lines are a little bolder. */
export const PICTURE_PEN_WIDTH = PEN_WIDTH * 1.25

/** The token of a stroke's colour. */
export function inkOf({ by }: Pick<Stroke, 'by'>, players: readonly Artist[]): string {
  return `ink-${players.find(({ id }) => id === by)?.colour ?? 'grey'}`
}

/** A stroke as SVG path data, curved through the midpoints of its segments. A lone point is a dot. */
export function strokePath(points: readonly number[]): string {
  const [firstX = 0, firstY = 0] = points
  let path = `M${firstX} ${firstY}`
  for (let index = 2; index + 2 < points.length; index += 2) {
    const [x = 0, y = 0, nextX = 0, nextY = 0] = points.slice(index, index + 4)
    path += `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`
  }
  // Some browsers draw nothing for a line of no length, round caps or not.
  return `${path}L${points.at(-2) ?? 0} ${points.at(-1) ?? 0}l0.01 0`
}

/** What the others' strokes fade to while one player's are picked out. */
export const FADED = 0.13
