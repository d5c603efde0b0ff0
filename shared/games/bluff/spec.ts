import type { GameSpec } from '../../party/contract'
import { MAX_ROOM_WITH_AUDIENCE } from '../../protocol/limits'
import { CATEGORY_IDS, changedChoice, type WordChoice } from '../../words/categories'

export const STEPS = ['draw', 'title', 'review', 'choose', 'reveal'] as const
export type Step = (typeof STEPS)[number]

/** For finding the truth, for each player that a fake fools, and to the artist for each who finds it. */
export const POINTS = { truth: 1000, fooled: 600, artist: 500 }
export const MAX_ROUNDS = 3
export const LONGEST_STEP_SECONDS = 180
export const SEATS = { least: 3, most: 10, audience: MAX_ROOM_WITH_AUDIENCE - 10 }

export interface BluffSettings extends WordChoice {
  /** In a round, everyone draws once. */
  rounds: number
  seconds: Record<Step, number>
}

export type SettingsChange = Partial<Omit<BluffSettings, 'seconds'>> & { seconds?: Partial<Record<Step, number>> }

export const bluffSpec: GameSpec<BluffSettings, SettingsChange> = {
  id: 'bluff',
  viewKey: 'bluff',
  defaults: {
    rounds: 1,
    categories: [...CATEGORY_IDS],
    packs: [],
    seconds: { draw: 90, title: 45, review: 180, choose: 30, reveal: 15 },
  },
  change(settings, patch) {
    const words = changedChoice(settings, patch)
    return words && { ...settings, ...patch, ...words, seconds: { ...settings.seconds, ...patch.seconds } }
  },
  seats: () => SEATS,
  // An audience would get no places, which is unfair in a Cup.
  fit: (settings, players) => (players < SEATS.least || players > SEATS.most ? null : settings),
  canPause: true,
  seatsComputers: true,
  // As audience.
  seatsLateArrivals: true,
  suitsClass: true,
  words: (settings) => settings,
}
