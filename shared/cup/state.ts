import type { PlayedRound } from '../formats/contests'
import type { Pack } from '../formats/packs'
import type { Round } from './rounds'

/** Time to read the table, and how to play what comes next. */
export const INTERVAL_MS = 20_000

export interface Cup {
  id: string
  rounds: readonly Round[]
  /** As they were at its start, so that deleting one takes no round's words away. */
  packs: readonly Pack[]
  played: PlayedRound[]
  /** The last round broke up with nothing scored, and so is played again. */
  isReplaying: boolean
  /** Null until it is over. */
  ending: 'played' | 'tooFew' | 'stopped' | null
}

export interface CupView {
  id: string
  phase: 'round' | 'interval' | 'over'
  paused: boolean
  roundCount: number
  played: PlayedRound[]
  /** In an interval. */
  next: Round | null
  /** Whether `next` stands in for a round that the room is too large or too small for. */
  isStandIn: boolean
  isReplaying: boolean
  ending: Cup['ending']
}
