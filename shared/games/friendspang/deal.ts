import { below } from '../../random'
import { CELLS, columnOf, rowOf, SIZE } from './grid'
import { isInLine } from './lines'
import { firstMove } from './moves'
import { newTile, type FriendsPangState } from './state'
import { CELL_HEIGHT } from './tuning'

function kindsWithoutLines({ luck, tuning }: FriendsPangState): (number | null)[] {
  const kinds: (number | null)[] = CELLS.map(() => null)
  for (const cell of CELLS) {
    do kinds[cell] = below(luck.boards, tuning.kinds)
    while (isInLine(kinds, cell))
  }
  return kinds
}

/** Starts a board with no line and at least one move falling in, bottom-left tile first. */
export function deal(state: FriendsPangState, gap: number): void {
  const earned = state.tiles.map((tile) => tile.power)
  do state.tiles = kindsWithoutLines(state).map((kind) => newTile(state, kind, null))
  while (!firstMove(state))

  state.tiles.forEach((tile, cell) => {
    const order = (SIZE - 1 - rowOf(cell)) * SIZE + columnOf(cell)
    tile.lift = SIZE * CELL_HEIGHT + order * gap
    tile.speed = state.tuning.topSpeed
    // Only specials with a kind can be on a board that has no move.
    tile.power = earned[cell] ?? null
  })
  state.phase = 'dealing'
  state.isSettled = false
}
