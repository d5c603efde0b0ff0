import { isInLine } from './lines'
import { popSwap } from './pops'
import { goesOffBySwap } from './powers'
import { kindsOf, tileAt, type Announce, type FriendsPangState } from './state'

export function startSwap(state: FriendsPangState, from: number, to: number, isUndoing: boolean): void {
  ;[state.tiles[from], state.tiles[to]] = [tileAt(state, to), tileAt(state, from)]
  state.swaps.push({ from, to, ticksLeft: state.tuning.swapTicks, isUndoing })
  state.isSettled = false
}

/** Moves every swap on. One that arrives and makes nothing turns back. Returns the cells of those that arrived. */
export function slideSwaps(state: FriendsPangState, emit: Announce): number[] {
  for (const swap of state.swaps) swap.ticksLeft--
  const arrived = state.swaps.filter((swap) => swap.ticksLeft === 0)
  for (const swap of arrived) {
    // One by one, so that an earlier swap's blast cannot pop the tiles of a later one.
    state.swaps.splice(state.swaps.indexOf(swap), 1)
    if (swap.isUndoing) continue
    const { from, to } = swap
    const kinds = kindsOf(state)
    if (goesOffBySwap(tileAt(state, to), tileAt(state, from))) popSwap(state, to, from, emit)
    else if (!isInLine(kinds, from) && !isInLine(kinds, to)) {
      startSwap(state, to, from, true)
      emit({ type: 'undone' })
      // It costs no move, and so gives the ink no turn.
      if (state.journey) state.journey.isInkDue = false
      continue
    }
    if (state.journey) state.journey.movesLeft--
  }
  return arrived.flatMap(({ from, to }) => [to, from])
}
