import * as z from 'zod'
import { DIRECTIONS } from '../../grid'
import { seededRandom } from '../../random'
import type { SoloRules } from '../../solo/rules'
import { deal } from './deal'
import { closeHoles, fall } from './falling'
import { CELLS, COLUMNS, neighbour } from './grid'
import { firstMove } from './moves'
import { pop, popMatches } from './pops'
import { runClock } from './scoring'
import {
  isResting,
  tileAt,
  type Announce,
  type FriendsPangAction,
  type FriendsPangEvent,
  type FriendsPangState,
} from './state'
import { slideSwaps, startSwap } from './swaps'
import { MODES, TUNINGS, type Mode } from './tuning'

export type FriendsPangRefusal = 'notNow' | 'offBoard' | 'stillMoving' | 'notABomb'

const cellSchema = z
  .int()
  .min(0)
  .max(CELLS.length - 1)

function start({ id, limitTicks }: Mode, seed: string, rulesVersion: number): FriendsPangState {
  const tuning = TUNINGS[rulesVersion - 1]?.[id]
  if (!tuning) throw new RangeError(`No rules version ${rulesVersion}`)
  const state: FriendsPangState = {
    tuning,
    phase: 'dealing',
    tiles: [],
    swaps: [],
    isSettled: false,
    limitTicks,
    ticksLeft: limitTicks,
    score: 0,
    cascade: 0,
    idleTicks: 0,
    combo: 0,
    heat: 0,
    feverTicks: 0,
    gauge: 0,
    tilesMade: 0,
    luck: {
      boards: seededRandom(`${seed}/boards`),
      columns: COLUMNS.map((_, column) => seededRandom(`${seed}/column ${column}`)),
    },
  }
  deal(state, tuning.firstDealGap)
  return state
}

function act(state: FriendsPangState, action: FriendsPangAction, emit: Announce): FriendsPangRefusal | null {
  if (state.phase !== 'playing') return 'notNow'
  const from = 'tap' in action ? action.tap : action.swap
  const to = 'tap' in action ? from : neighbour(from, action.to)
  if (to === null) return 'offBoard'
  const isFree = state.tuning.blitz ? isResting(state, from) && isResting(state, to) : state.isSettled
  if (!isFree) return 'stillMoving'
  if ('tap' in action && tileAt(state, from).power !== 'bomb') return 'notABomb'

  state.cascade = 0
  if ('tap' in action) pop(state, [from], emit)
  else {
    startSwap(state, from, to, false)
    emit({ type: 'swapped' })
  }
  return null
}

function move(state: FriendsPangState, emit: Announce): void {
  closeHoles(state, emit)
  const hasLanded = fall(state, emit)
  const movedCells = slideSwaps(state, emit)
  if (!hasLanded && movedCells.length === 0) return
  popMatches(state, movedCells, emit)
  state.isSettled = CELLS.every((cell) => isResting(state, cell))
  if (state.isSettled) settle(state, emit)
}

function settle(state: FriendsPangState, emit: Announce): void {
  if (state.phase === 'dealing') {
    state.phase = 'playing'
    if (state.ticksLeft === state.limitTicks) emit({ type: 'started' })
  } else if (state.phase === 'playing' && !firstMove(state)) {
    emit({ type: 'redealt', swept: state.tiles })
    deal(state, state.tuning.redealGap)
  }
}

/** Leftover specials go off one at a time, and then the game is over. */
function finish(state: FriendsPangState, emit: Announce): void {
  const special = state.tiles.findIndex((tile) => tile.power !== null)
  if (special === -1) state.phase = 'over'
  else pop(state, [special], emit)
}

export const friendsPang: SoloRules<Mode, FriendsPangState, FriendsPangAction, FriendsPangEvent> = {
  id: 'friendspang',
  version: TUNINGS.length,
  modes: MODES,
  actionSchema: z.union([
    z.strictObject({ swap: cellSchema, to: z.enum(DIRECTIONS) }),
    z.strictObject({ tap: cellSchema }),
  ]),
  start,
  act,
  tick(state, emit) {
    if (state.phase === 'playing') runClock(state, emit)
    if (!state.isSettled) move(state, emit)
    if (state.isSettled && state.phase === 'ending') finish(state, emit)
  },
  summary: ({ phase, score }) => ({ over: phase === 'over', won: false, assisted: false, score }),
}
