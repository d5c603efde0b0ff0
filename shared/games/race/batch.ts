import { TICKS_PER_SECOND, type Run } from '../../formats/run'

export const COUNTDOWN_MS = 5000
/** After the time is up, for the last batches to arrive. */
export const GRACE_MS = 3000
/** After that, for a racer whose link dropped before the finish to return with the rest of their run. */
export const WAIT_MS = 10_000

/** A batch is played on the thread that relays ink, so a long wait is caught up in several. */
export const MAX_BATCH_TICKS = 5 * TICKS_PER_SECOND
export const MAX_BATCH_ACTIONS = 256

/** A stretch of a run: the actions that follow its first `index`, and the tick that it has reached with them. */
export interface RaceBatch {
  index: number
  actions: Run['actions']
  throughTick: number
}

/** Part of the host's copy. With `refused`, the game's reason, it says where a racer must go back to. */
export type RunNews = RaceBatch & { by: string; refused?: string }

export interface Standing {
  id: string
  score: number
  over: boolean
}

export const msOf = (ticks: number): number => Math.ceil((ticks * 1000) / TICKS_PER_SECOND)
