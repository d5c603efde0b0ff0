import type { Random } from '../../random'
import { SIZE } from './grid'
import { makeMaze, type Maze } from './maze'
import type { MapId } from './tuning'

const RING_INSET = 2

/** Clockwise from the top left. */
function ring(): number[] {
  const side = SIZE - 2 * RING_INSET - 1
  const steps = [1, SIZE, -1, -SIZE].flatMap((step) => Array<number>(side).fill(step))
  let cell = RING_INSET * SIZE + RING_INSET
  return steps.map((step) => (cell += step) - step)
}

const middleRow = (): number[] => Array.from({ length: SIZE }, (_, column) => (SIZE >> 1) * SIZE + column)

/** Only the Maze has been carved and searched. */
export function layOut(map: MapId, luck: Random): Maze {
  return map === 'maze' ? makeMaze(luck) : { route: map === 'loop' ? ring() : middleRow(), carved: [], searched: [] }
}
