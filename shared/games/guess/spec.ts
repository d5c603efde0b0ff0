import type { GameSpec } from '../../party/contract'
import { CATEGORY_IDS, changedChoice, type WordChoice } from '../../words/categories'

export const STEPS = ['choose', 'draw', 'reveal'] as const
export type Step = (typeof STEPS)[number]

export const MAX_ROUNDS = 10
export const MAX_HINTS = 3
export const LONGEST_STEP_SECONDS = 180
const SEATS = { least: 2, most: 20 }
const FEWEST_FOR_TEAMS = 4

export interface GuessSettings extends WordChoice {
  /** In a round, everyone draws once. */
  rounds: number
  /** How often letters open. The most opens half of them. */
  hints: number
  teams: boolean
  /** Easy words, and answers that are tapped. */
  kids: boolean
  seconds: Record<Step, number>
}

export type SettingsChange = Partial<Omit<GuessSettings, 'seconds'>> & { seconds?: Partial<Record<Step, number>> }

export const guessSpec: GameSpec<GuessSettings, SettingsChange> = {
  id: 'guess',
  viewKey: 'guess',
  defaults: {
    rounds: 2,
    hints: MAX_HINTS,
    teams: false,
    kids: false,
    categories: [...CATEGORY_IDS],
    packs: [],
    seconds: { choose: 15, draw: 80, reveal: 5 },
  },
  change(settings, patch) {
    const words = changedChoice(settings, patch)
    return words && { ...settings, ...patch, ...words, seconds: { ...settings.seconds, ...patch.seconds } }
  },
  seats: ({ teams }) => (teams ? { ...SEATS, least: FEWEST_FOR_TEAMS } : SEATS),
  fit: (settings, players) =>
    players < SEATS.least || players > SEATS.most
      ? null
      : { ...settings, teams: settings.teams && players >= FEWEST_FOR_TEAMS },
  canPause: true,
  seatsComputers: true,
  seatsLateArrivals: true,
  hearsChat: true,
  suitsClass: true,
  isForKids: ({ kids }) => kids,
  words: (settings) => settings,
}
