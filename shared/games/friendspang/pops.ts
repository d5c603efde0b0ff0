import { CELLS, cellsAround } from './grid'
import { countPopped, isBreakable, withstands } from './journey'
import { findMatches } from './lines'
import { areaOf, birthplace, joined, powerEarnedBy } from './powers'
import { scorePop } from './scoring'
import {
  isInPlay,
  isResting,
  kindsOf,
  newTile,
  tileAt,
  type Announce,
  type Blast,
  type FriendsPangState,
} from './state'
import { CELL_HEIGHT } from './tuning'

/** A blast misses a tile that is sliding, or still far above its cell. */
function isInReach(state: FriendsPangState, cell: number): boolean {
  return isInPlay(state, cell) && tileAt(state, cell).lift <= CELL_HEIGHT
}

function blastAt(state: FriendsPangState, blast: Blast, cell: number, emit: Announce, kind?: number | null): number[] {
  const cells = areaOf(state, blast, cell, kind).filter((each) => isInReach(state, each))
  emit({ type: 'blast', blast, cell, cells })
  return cells
}

/** Pops tiles, and sets off every special among them but those already `spent`. */
export function pop(state: FriendsPangState, cells: readonly number[], emit: Announce, spent: number[] = []): void {
  const queue = [...spent, ...cells]
  const tiles: { cell: number; kind: number | null }[] = []
  const struck = new Set<number>()
  for (const cell of queue) {
    if (!isInReach(state, cell) || struck.has(cell)) continue
    struck.add(cell)
    const tile = tileAt(state, cell)
    if (withstands(tile, cell, emit)) continue
    if (state.journey) countPopped(state.journey, tile, cell, emit)
    tile.popTicks = state.tuning.popTicks
    tiles.push({ cell, kind: tile.kind })
    if (tile.power && !spent.includes(cell)) queue.push(...blastAt(state, tile.power, cell, emit))
  }
  if (tiles.length === 0) return
  state.isSettled = false
  emit({ type: 'popped', tiles, points: scorePop(state, tiles.length, emit) })
}

/** Sets off a swap that needs no line. The held tile is now in `heldCell`. */
export function popSwap(state: FriendsPangState, heldCell: number, otherCell: number, emit: Announce): void {
  const both = [heldCell, otherCell]
  const [held, other] = [tileAt(state, heldCell), tileAt(state, otherCell)]
  const [rainbowCell, partner] = held.power === 'rainbow' ? [heldCell, other] : [otherCell, held]

  if (tileAt(state, rainbowCell).power === 'rainbow' && partner.power !== 'rainbow') {
    const cells = blastAt(state, 'rainbow', rainbowCell, emit, partner.kind)
    for (const cell of cells) tileAt(state, cell).power ??= partner.power === 'bomb' ? 'burst' : partner.power
    pop(state, [...both, ...cells], emit, [rainbowCell])
  } else if (held.power && other.power) {
    pop(state, blastAt(state, joined(held.power, other.power), heldCell, emit), emit, both)
  } else {
    pop(state, [held.power ? heldCell : otherCell], emit)
  }
}

/** Pops every match that is at rest. One with a tile still falling waits for it, so that a four is never taken for a three. */
export function popMatches(state: FriendsPangState, movedCells: readonly number[], emit: Announce): void {
  const { blitz, tilesForBomb } = state.tuning
  if (!blitz && !CELLS.every((cell) => isResting(state, cell))) return
  const matches = findMatches(kindsOf(state)).filter(({ cells }) => cells.every((cell) => isResting(state, cell)))

  const touching = (cell: number): number[] => cellsAround(cell, (across, down) => across + down <= 1)
  for (const { cells } of matches) {
    // A match also hits what stands beside it.
    const beside = state.journey ? cells.flatMap(touching).filter((cell) => isBreakable(tileAt(state, cell))) : []
    pop(state, state.feverTicks > 0 ? cells.flatMap(touching) : [...cells, ...beside], emit)
  }

  // Last, so that no blast of the same moment takes a new special with it.
  for (const match of matches) {
    const power = tilesForBomb && powerEarnedBy(match)
    if (!power) continue
    const cell = birthplace(match, movedCells)
    state.tiles[cell] = newTile(state, power === 'rainbow' ? null : tileAt(state, cell).kind, power)
    emit({ type: 'made', power, cell })
  }
}
