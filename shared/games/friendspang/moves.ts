import { DIRECTIONS } from '../../grid'
import { CELLS, neighbour } from './grid'
import { isInLine } from './lines'
import { goesOffBySwap } from './powers'
import { isFixed, kindsOf, tileAt, type FriendsPangAction, type FriendsPangState } from './state'

/** Every action that would pop something on a settled board. A swap is named by the tile that joins the line. */
export function* movesOf(state: FriendsPangState): Generator<FriendsPangAction, void> {
  const kinds = kindsOf(state)
  const exchange = (a: number, b: number): void => {
    ;[kinds[a], kinds[b]] = [kinds[b] ?? null, kinds[a] ?? null]
  }
  for (const cell of CELLS) if (tileAt(state, cell).power === 'bomb') yield { tap: cell }
  for (const cell of CELLS) {
    for (const direction of DIRECTIONS) {
      const other = neighbour(cell, direction)
      if (other === null || isFixed(tileAt(state, cell)) || isFixed(tileAt(state, other))) continue
      exchange(cell, other)
      const pops = isInLine(kinds, other) || goesOffBySwap(tileAt(state, cell), tileAt(state, other))
      exchange(cell, other)
      if (pops) yield { swap: cell, to: direction }
    }
  }
}

export function firstMove(state: FriendsPangState): FriendsPangAction | null {
  return movesOf(state).next().value ?? null
}
