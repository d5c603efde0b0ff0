import * as z from 'zod'
import { DIRECTIONS } from '../../grid'
import { seededRandom, shuffled } from '../../random'
import type { SoloRules } from '../../solo/rules'
import { deal } from './deal'
import { closeHoles, fall } from './falling'
import { CELLS, COLUMNS, neighbour } from './grid'
import { deliver, goalsOf, layOut, spreadInk, starsOf } from './journey'
import { firstMove } from './moves'
import { pop, popMatches } from './pops'
import { runClock } from './scoring'
import { STAGES } from './stages'
import {
  isFixed,
  isResting,
  tileAt,
  type Announce,
  type FriendsPangAction,
  type FriendsPangEvent,
  type FriendsPangState,
  type Journey,
} from './state'
import { slideSwaps, startSwap } from './swaps'
import { MODES, TUNINGS, type Mode } from './tuning'

export type FriendsPangRefusal = 'notNow' | 'offBoard' | 'stillMoving' | 'notABomb' | 'fixed'

const cellSchema = z
  .int()
  .min(0)
  .max(CELLS.length - 1)

/** Each move left over at a Journey's goal is worth this, and makes a cross. So many go off at a time. */
const FINALE = { points: 1000, atOnce: 4 }

function start(mode: Mode, seed: string, rulesVersion: number): FriendsPangState {
  const tuning = TUNINGS[rulesVersion - 1]?.[mode.id]
  const limitTicks = mode.id === 'journey' ? 0 : mode.limitTicks
  if (!tuning) throw new RangeError(`No rules version ${rulesVersion}`)
  const state: FriendsPangState = {
    tuning: mode.id === 'journey' ? { ...tuning, kinds: mode.stage.kinds } : tuning,
    journey: null,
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
  if (mode.id === 'journey') layOut(state, mode.number, mode.stage)
  deal(state, tuning.firstDealGap)
  return state
}

function act(state: FriendsPangState, action: FriendsPangAction, emit: Announce): FriendsPangRefusal | null {
  if (state.phase !== 'playing') return 'notNow'
  const from = 'tap' in action ? action.tap : action.swap
  const to = 'tap' in action ? from : neighbour(from, action.to)
  if (to === null) return 'offBoard'
  const isFree = state.tuning.blitz ? isResting(state, from) && isResting(state, to) : state.isSettled
  if (isFixed(tileAt(state, from)) || isFixed(tileAt(state, to))) return 'fixed'
  if (!isFree) return 'stillMoving'
  if ('tap' in action && tileAt(state, from).power !== 'bomb') return 'notABomb'

  state.cascade = 0
  if (state.journey) state.journey.isInkDue = true
  if ('tap' in action) {
    if (state.journey) state.journey.movesLeft--
    pop(state, [from], emit)
  } else {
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

function endMove(state: FriendsPangState, journey: Journey, emit: Announce): void {
  if (deliver(state, emit)) return
  journey.isWon = goalsOf(state, journey).every(({ left }) => left === 0)
  if (journey.isWon) emit({ type: 'goalMet' })
  if (journey.isWon || journey.movesLeft === 0) state.phase = journey.isWon ? 'ending' : 'over'
  else spreadInk(state, journey, emit)
}

function settle(state: FriendsPangState, emit: Announce): void {
  if (state.journey && state.phase === 'playing') endMove(state, state.journey, emit)
  if (state.phase === 'dealing') {
    state.phase = 'playing'
    if (state.ticksLeft === state.limitTicks && state.score === 0) emit({ type: 'started' })
  } else if (state.phase === 'playing' && state.isSettled && !firstMove(state)) {
    emit({ type: 'redealt', swept: state.tiles })
    deal(state, state.tuning.redealGap)
  }
}

function spendMovesLeft(state: FriendsPangState, journey: Journey, emit: Announce): void {
  const friends = CELLS.filter((cell) => tileAt(state, cell).kind !== null)
  const cells = shuffled(state.luck.boards, friends).slice(0, Math.min(FINALE.atOnce, journey.movesLeft))
  journey.movesLeft -= cells.length
  state.score += FINALE.points * cells.length
  for (const cell of cells) tileAt(state, cell).power = 'cross'
  pop(state, cells, emit)
}

/** Leftover moves go off, then leftover specials one at a time, and then the game is over. */
function finish(state: FriendsPangState, emit: Announce): void {
  const special = state.tiles.findIndex((tile) => tile.power !== null)
  if (state.journey?.movesLeft) spendMovesLeft(state, state.journey, emit)
  else if (special === -1) state.phase = 'over'
  else pop(state, [special], emit)
}

export const friendsPang: SoloRules<Mode, FriendsPangState, FriendsPangAction, FriendsPangEvent> = {
  id: 'friendspang',
  version: TUNINGS.length,
  modes: MODES,
  stages: STAGES,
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
  summary: (state) => ({
    ...{ over: state.phase === 'over', won: state.journey?.isWon ?? false, assisted: false, score: state.score },
    ...(state.journey && { stars: starsOf(state, state.journey) }),
  }),
}
