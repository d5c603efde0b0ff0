import { below } from '../../random'
import { CELLS, columnOf, rowOf, SIZE } from './grid'
import { isInLine } from './lines'
import { firstMove } from './moves'
import { newTile, type FriendsPangState, type Tile } from './state'
import { CELL_HEIGHT } from './tuning'

/** Ink can leave a Journey's board with no room for a move. */
const MOST_TRIES = 200

function kindsWithoutLines({ luck, tuning }: FriendsPangState, kept: readonly (Tile | null)[]): (number | null)[] {
  const kinds: (number | null)[] = CELLS.map(() => null)
  for (const cell of CELLS.filter((each) => !kept[each])) {
    do kinds[cell] = below(luck.boards, tuning.kinds)
    while (isInLine(kinds, cell))
  }
  return kinds
}

/** Starts a board with no line and at least one move falling in, bottom-left tile first. What is no friend stays. */
export function deal(state: FriendsPangState, gap: number): void {
  const earned = state.tiles.map((tile) => tile.power)
  const kept = state.tiles.map((tile) => (tile.kind === null ? tile : null))
  let tries = 0
  do state.tiles = kindsWithoutLines(state, kept).map((kind, cell) => kept[cell] ?? newTile(state, kind, null))
  while (!firstMove(state) && ++tries < MOST_TRIES)

  state.tiles.forEach((tile, cell) => {
    if (tile.thing) return
    const order = (SIZE - 1 - rowOf(cell)) * SIZE + columnOf(cell)
    tile.lift = SIZE * CELL_HEIGHT + order * gap
    tile.speed = state.tuning.topSpeed
    tile.power = earned[cell] ?? null
  })
  state.phase = tries < MOST_TRIES ? 'dealing' : 'over'
  state.isSettled = false
}
