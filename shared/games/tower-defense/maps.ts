import type { Random } from '../../random'
import { columnOf, rowOf, SIZE } from './grid'
import { makeMaze, type Maze } from './maze'
import type { MapId } from './tuning'

const RING_INSET = 2

/** Clockwise from the top left. */
function ring(inset: number): number[] {
  const side = SIZE - 2 * inset - 1
  const steps = [1, SIZE, -1, -SIZE].flatMap((step) => Array<number>(side).fill(step))
  let cell = inset * SIZE + inset
  return steps.map((step) => (cell += step) - step)
}

const middleRow = (): number[] => Array.from({ length: SIZE }, (_, column) => (SIZE >> 1) * SIZE + column)

/** Only the Maze has been carved and searched. */
export function layOut(map: MapId, luck: Random): Maze {
  return map === 'maze'
    ? makeMaze(luck)
    : { route: map === 'loop' ? ring(RING_INSET) : middleRow(), carved: [], searched: [] }
}

/** From one cell up to another, which is left out. */
function line(from: number, to: number): number[] {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)]
  const steps = Math.max(Math.abs(across), Math.abs(down))
  return Array.from(
    { length: steps },
    (_, step) => from + Math.round((down * step) / steps) * SIZE + Math.round((across * step) / steps),
  )
}

/** Fliers circle the Loop along the board's edge. Elsewhere they cross by its middle, as an exit may be near the entrance. */
export function flightOver(map: MapId, route: readonly number[]): number[] {
  const [from = 0, middle, to = 0] = [route[0], (SIZE * SIZE) >> 1, route.at(-1)]
  return map === 'loop' ? ring(0) : [...line(from, middle), ...line(middle, to), to]
}
