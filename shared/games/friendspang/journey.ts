import { DIRECTIONS } from '../../grid'
import { pick } from '../../random'
import { CELLS, COLUMNS, neighbour } from './grid'
import { SIGNS, type Stage } from './stages'
import { newTile, tileAt, type Announce, type FriendsPangState, type Journey, type Thing, type Tile } from './state'

export type Goal = { of: 'friend'; kind: number; left: number } | { of: Journey['toClear'][number]; left: number }

const goalOf = (thing: Thing | undefined): Thing | undefined => (thing === 'strongCrate' ? 'crate' : thing)

/** Lays a stage's things out, for friends to be dealt around. */
export function layOut(state: FriendsPangState, number: number, { board, collect = [], moves, stars }: Stage): void {
  const signs = Array.from(board.join(''), (sign) => SIGNS[sign] ?? {})
  state.tiles = signs.map(({ thing, power = null }) => ({
    ...newTile(state, (thing ?? power === 'rainbow') || power === 'bomb' ? null : 0, power),
    ...(thing && { thing }),
  }))
  state.journey = {
    ...{ number, movesLeft: moves, stars, isInkDue: false, isWon: false },
    toClear: (['ice', 'crate', 'ink', 'lunchbox'] as const).filter((of) =>
      signs.some(({ thing, ice }) => (ice ? 'ice' : goalOf(thing)) === of),
    ),
    wanted: collect.map(([kind, count]) => [kind, count]),
    ice: signs.map(({ ice = 0 }) => ice),
  }
}

export const isBreakable = ({ thing }: Tile): boolean => thing === 'crate' || thing === 'strongCrate' || thing === 'ink'

/** Whether a hit leaves it standing. A strong crate is an ordinary one afterwards. */
export function withstands(tile: Tile, cell: number, emit: Announce): boolean {
  if (tile.thing !== 'strongCrate') return tile.thing === 'hole' || tile.thing === 'lunchbox'
  tile.thing = 'crate'
  emit({ type: 'cracked', cell })
  return true
}

export function countPopped(journey: Journey, { kind, thing }: Tile, cell: number, emit: Announce): void {
  for (const want of journey.wanted) if (want[0] === kind && want[1] > 0) want[1]--
  if (thing === 'ink') journey.isInkDue = false
  const layers = journey.ice[cell] ?? 0
  if (layers === 0 || thing) return
  journey.ice[cell] = layers - 1
  emit({ type: 'melted', cell })
}

/** The stage's goals, with what is left of each. */
export function goalsOf({ tiles }: FriendsPangState, { wanted, toClear, ice }: Journey): Goal[] {
  const things = tiles.flatMap(({ thing, popTicks }) => (thing && popTicks === null ? thing : []))
  const countOf = (of: string): number => things.filter((thing) => goalOf(thing) === of).length
  return [
    ...wanted.map(([kind, left]) => ({ of: 'friend' as const, kind, left })),
    ...toClear.map((of) => ({ of, left: of === 'ice' ? ice.filter((layers) => layers > 0).length : countOf(of) })),
  ]
}

/** Takes the lunchboxes that have reached the foot of their columns. False if none has. */
export function deliver(state: FriendsPangState, emit: Announce): boolean {
  const feet = COLUMNS.flatMap((cells) => cells.find((cell) => tileAt(state, cell).thing !== 'hole') ?? [])
  const arrived = feet.filter((cell) => tileAt(state, cell).thing === 'lunchbox')
  for (const cell of arrived) {
    tileAt(state, cell).popTicks = state.tuning.popTicks
    state.isSettled = false
    emit({ type: 'delivered', cell })
  }
  return arrived.length > 0
}

/** After a move that washed none away, ink swallows one plain friend beside it. */
export function spreadInk(state: FriendsPangState, journey: Journey, emit: Announce): void {
  const isInk = (cell: number | null): boolean => cell !== null && tileAt(state, cell).thing === 'ink'
  const open = CELLS.filter((cell) => {
    const { kind, power } = tileAt(state, cell)
    return kind !== null && !power && DIRECTIONS.some((direction) => isInk(neighbour(cell, direction)))
  })
  if (journey.isInkDue && open.length > 0) {
    const cell = pick(state.luck.boards, open)
    state.tiles[cell] = { ...newTile(state, null, null), thing: 'ink' }
    emit({ type: 'spread', cell })
  }
  journey.isInkDue = false
}

export const starsOf = ({ score }: FriendsPangState, { isWon, stars }: Journey): number =>
  isWon ? 1 + stars.filter((needed) => score >= needed).length : 0
