import { TICKS_PER_SECOND } from '../../formats/run'
import type { Stage } from './stages'

export const MODES = {
  classic: { id: 'classic', limitTicks: 240 * TICKS_PER_SECOND },
  blitz: { id: 'blitz', limitTicks: 60 * TICKS_PER_SECOND },
} as const

export type Mode = { id: keyof typeof MODES; limitTicks: number } | { id: 'journey'; number: number; stage: Stage }

/** Heights and speeds are in these parts of a cell. */
export const CELL_HEIGHT = 1000

export interface BlitzTuning {
  /** A match within this long of the last one carries the combo on. */
  comboTicks: number
  /** Each step of the combo adds this to every tile, up to `maxComboBonus`. */
  comboBonus: number
  maxComboBonus: number
  matchesForFever: number
  feverTicks: number
  feverFactor: number
}

export interface Tuning {
  kinds: number
  pointsPerTile: number
  swapTicks: number
  popTicks: number
  gravity: number
  topSpeed: number
  /** How much higher each tile of a new board starts than the one before it. */
  firstDealGap: number
  redealGap: number
  /** Null where there are no special tiles at all. */
  tilesForBomb: number | null
  /** With it come combos, fever, and swapping while others fall. */
  blitz: BlitzTuning | null
}

const SHARED_1 = { pointsPerTile: 123, topSpeed: 800, firstDealGap: 650, redealGap: 110 }

/** By rules version, from 1. A released row never changes, or its runs would replay differently. */
export const TUNINGS: readonly Record<Mode['id'], Tuning>[] = [
  {
    classic: { ...SHARED_1, kinds: 8, swapTicks: 5, popTicks: 6, gravity: 60, tilesForBomb: null, blitz: null },
    journey: {
      ...SHARED_1,
      pointsPerTile: 50,
      firstDealGap: 200,
      kinds: 6,
      swapTicks: 5,
      popTicks: 5,
      gravity: 90,
      tilesForBomb: 60,
      blitz: null,
    },
    blitz: {
      ...SHARED_1,
      kinds: 7,
      swapTicks: 4,
      popTicks: 5,
      gravity: 80,
      tilesForBomb: 50,
      blitz: {
        comboTicks: 90,
        comboBonus: 10,
        maxComboBonus: 200,
        matchesForFever: 10,
        feverTicks: 180,
        feverFactor: 2,
      },
    },
  },
]
