import { below } from '../../random'
import { COLUMNS, rowOf } from './grid'
import { isFixed, newTile, swapAt, tileAt, type Announce, type FriendsPangState, type Tile } from './state'
import { CELL_HEIGHT, type Tuning } from './tuning'

function refill(state: FriendsPangState, column: number, lift: number, emit: Announce): Tile {
  const { tilesForBomb, kinds } = state.tuning
  if (tilesForBomb && state.gauge >= tilesForBomb) {
    state.gauge = 0
    emit({ type: 'bombDropped' })
    return newTile(state, null, 'bomb', lift)
  }
  const luck = state.luck.columns[column] ?? state.luck.boards
  return newTile(state, below(luck, kinds), null, lift)
}

function closeColumn(state: FriendsPangState, whole: readonly number[], column: number, emit: Announce): void {
  const cells = whole.filter((cell) => !isFixed(tileAt(state, cell)))
  const lowestHole = cells.findIndex((cell) => tileAt(state, cell).popTicks === 0)
  if (lowestHole === -1) return
  const upper = cells.slice(lowestHole)
  // A tile finishes its slide or its pop where it is.
  if (upper.some((cell) => swapAt(state, cell) || tileAt(state, cell).popTicks)) return

  const stack = cells.slice(0, lowestHole).map((cell) => tileAt(state, cell))
  const nextRow = (): number => rowOf(cells[stack.length] ?? 0)
  for (const cell of upper) {
    const tile = tileAt(state, cell)
    if (tile.popTicks !== 0)
      stack.push(Object.assign(tile, { lift: tile.lift + (nextRow() - rowOf(cell)) * CELL_HEIGHT }))
  }
  const lift = Math.max((nextRow() + 1) * CELL_HEIGHT, stack.at(-1)?.lift ?? 0)
  cells.forEach((cell, height) => (state.tiles[cell] = stack[height] ?? refill(state, column, lift, emit)))
}

/** Lets pops run their course, then closes the holes they leave and refills from the top. */
export function closeHoles(state: FriendsPangState, emit: Announce): void {
  let hasHoles = false
  for (const tile of state.tiles) {
    if (tile.popTicks) tile.popTicks--
    hasHoles ||= tile.popTicks === 0
  }
  if (hasHoles) COLUMNS.forEach((cells, column) => closeColumn(state, cells, column, emit))
}

/** How far a falling tile drops in the coming tick, if nothing is in its way. */
export function nextSpeed(tile: Tile, { gravity, topSpeed }: Tuning): number {
  return Math.min(tile.speed + gravity, topSpeed)
}

/** True if a tile landed. */
export function fall(state: FriendsPangState, emit: Announce): boolean {
  let hasLanded = false
  for (const cells of COLUMNS) {
    let floor = 0
    for (const cell of cells) {
      const tile = tileAt(state, cell)
      if (tile.lift === 0) continue
      const lift = Math.max(floor, tile.lift - nextSpeed(tile, state.tuning))
      tile.speed = lift === 0 ? 0 : tile.lift - lift
      tile.lift = lift
      // In a Journey all start to fall together, and one that crosses a gap has further to go than the next.
      if (!state.journey) floor = lift
      if (lift === 0) emit({ type: 'landed', tileId: tile.id })
      hasLanded ||= lift === 0
    }
  }
  return hasLanded
}
