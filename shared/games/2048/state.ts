import * as z from 'zod'
import { DIRECTIONS, type Direction } from '../../grid'
import type { Random } from '../../random'
import type { Board, Path, Slide } from './slide'
import type { Mode, Tuning } from './tuning'

export const actionSchema = z.discriminatedUnion('type', [
  /** A hint carries its advice, so that a replay shows it whatever the search says by then. */
  z.object({ type: z.enum(['slide', 'hint']), to: z.enum(DIRECTIONS) }),
  z.object({ type: z.enum(['undo', 'retire']) }),
])

export type Action2048 = z.infer<typeof actionSchema>

/** The luck is part of it, so that undoing a move never deals it a different tile. */
interface Position {
  board: Board
  score: number
  moves: number
  luck: { cells: Random; values: Random }
}

export interface State2048 extends Position, Mode {
  tuning: Tuning
  /** What Undo returns to, latest last, and the move that was made from each. */
  earlier: { position: Position; to: Direction }[]
  hint: Direction | null
  isAssisted: boolean
  ending: 'stuck' | 'retired' | null
}

export type Event2048 =
  | ({ type: 'slid'; added: number } & Omit<Slide, 'board'>)
  /** The paths lead back to where the tiles were. */
  | { type: 'undone'; paths: Path[] }
  | { type: 'hinted' | 'won' }

export const goalOf = ({ tuning, size }: State2048): number => tuning.goals[size]
export const bestTile = ({ board }: State2048): number => Math.max(...board)
export const hasWon = (state: State2048): boolean => bestTile(state) >= goalOf(state)

/** Whether it was the last move that won. */
export function hasJustWon(state: State2048): boolean {
  return hasWon(state) && !hasWon({ ...state, ...state.earlier.at(-1)?.position })
}
