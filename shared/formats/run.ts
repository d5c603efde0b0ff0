/** Every game's rate. Stored runs count in it, so it can never change. */
export const TICKS_PER_SECOND = 30

/** A game that reaches either limit ends there, on its score. */
export const MAX_RUN_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND
export const MAX_RUN_ACTIONS = 100_000
export const MAX_RUN_FILE_BYTES = 8_000_000

type TimedAction = [tick: number, action: unknown]

export const isTimedAction = (value: unknown): value is TimedAction =>
  Array.isArray(value) && value.length === 2 && Number.isInteger(value[0])

/** How a run came by a seed that others know too. Each is ranked apart. */
export const ORIGINS = ['daily', 'challenge', 'race'] as const

/** A solo game as a seed and what the player did: at once the save, the replay and the proof of a score. */
export interface Run {
  game: string
  rulesVersion: number
  mode: string
  seed: string
  actions: TimedAction[]
  ticks: number
  /** The game ends here on its score, if it has not by then. */
  limitTicks?: number | undefined
  origin?: (typeof ORIGINS)[number] | undefined
  /** Only in a save. It tells apart two goes at one seed. */
  goId?: string | undefined
  /** Only in a save whose ending was taken back: that ending's entry, which this run replaces when it ends. */
  replaces?: string | undefined
}

const ALLOWS_ASSISTS: Record<(typeof ORIGINS)[number], boolean> = { daily: true, challenge: true, race: false }

export const allowsAssists = ({ origin }: Run): boolean => origin === undefined || ALLOWS_ASSISTS[origin]
