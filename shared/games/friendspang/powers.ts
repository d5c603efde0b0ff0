import { CELLS, cellsAround } from './grid'
import type { Match } from './lines'
import { kindsOf, type Blast, type FriendsPangState, type Power, type Tile } from './state'

const AREAS: Record<Exclude<Blast, 'rainbow'>, (across: number, down: number) => boolean> = {
  burst: (across, down) => across <= 1 && down <= 1,
  cross: (across, down) => across === 0 || down === 0,
  bomb: (across, down) => across + down <= 3,
  bigBurst: (across, down) => across <= 2 && down <= 2,
  star: (across, down) => across === 0 || down === 0 || across === down,
  wideCross: (across, down) => across <= 1 || down <= 1,
  everything: () => true,
}

export function powerEarnedBy({ lines }: Match): Power | null {
  const longest = Math.max(...lines.map((line) => line.length))
  if (longest >= 5) return 'rainbow'
  if (lines.length > 1) return 'cross'
  return longest === 4 ? 'burst' : null
}

/** A special appears under the tile that the player moved, or else at the match's corner or middle. */
export function birthplace({ cells, lines }: Match, movedCells: readonly number[]): number {
  const corner = cells.find((cell) => lines.filter((line) => line.includes(cell)).length > 1)
  return movedCells.find((cell) => cells.includes(cell)) ?? corner ?? cells[cells.length >> 1] ?? 0
}

/** Such a swap needs no line. */
export function goesOffBySwap(a: Tile, b: Tile): boolean {
  if (a.thing ?? b.thing) return a.power === 'bomb' || b.power === 'bomb'
  return a.kind === null || b.kind === null || (a.power !== null && b.power !== null)
}

/** Two specials as one. A rainbow with anything but another spreads that special instead. */
export function joined(a: Power, b: Power): Blast {
  if (a === 'rainbow' && b === 'rainbow') return 'everything'
  if (a === 'cross' && b === 'cross') return 'star'
  if (a === 'cross' || b === 'cross') return 'wideCross'
  return a === 'bomb' || b === 'bomb' ? 'everything' : 'bigBurst'
}

function commonestKind(kinds: readonly (number | null)[], count: number): number {
  const tallies = Array.from({ length: count }, (_, kind) => kinds.filter((each) => each === kind).length)
  return tallies.indexOf(Math.max(...tallies))
}

/** A rainbow that is given no kind takes the commonest. */
export function areaOf(state: FriendsPangState, blast: Blast, centre: number, kind: number | null = null): number[] {
  if (blast !== 'rainbow') return cellsAround(centre, AREAS[blast])
  const kinds = kindsOf(state)
  const target = kind ?? commonestKind(kinds, state.tuning.kinds)
  return CELLS.filter((cell) => kinds[cell] === target)
}
