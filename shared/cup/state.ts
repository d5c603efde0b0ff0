import type { PlayedRound } from '../formats/contests'
import type { Round } from './rounds'

/** Time to read the table, and how to play what comes next. */
export const INTERVAL_MS = 20_000

export interface Cup {
  id: string
  rounds: readonly Round[]
  played: PlayedRound[]
  isOver: boolean
}

export interface CupView {
  id: string
  phase: 'round' | 'interval' | 'over'
  paused: boolean
  roundCount: number
  played: PlayedRound[]
  /** In an interval. */
  next: Round | null
}
