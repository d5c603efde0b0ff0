import type { GameSpec } from '../../party/contract'
import { CATEGORY_IDS, changedChoice, type WordChoice } from '../../words/categories'

export const PRESETS = ['classic', 'copy', 'flipbook', 'blind'] as const
export type Preset = (typeof PRESETS)[number]
export const STEPS = ['write', 'look', 'draw', 'describe', 'review', 'album'] as const
export type Step = (typeof STEPS)[number]

export const MAX_SENTENCE_LENGTH = 80
export const LONGEST_STEP_SECONDS = 180
export const CHAIN_STEPS = { least: 3, most: 12 }
const SEATS = { least: 3, most: 30 }
/** Up to this many players, everyone has a page in every chain. A larger room's album would drag. */
const AUTO_STEPS = { upToPlayers: 8, beyond: 6 }

export interface RelaySettings extends WordChoice {
  preset: Preset
  /** The pages in a chain, if there are that many players. */
  steps: 'auto' | number
  /** Otherwise the album waits for the leader. */
  autoTurn: boolean
  seconds: Record<Step, number>
}

export type SettingsChange = Partial<Omit<RelaySettings, 'seconds'>> & { seconds?: Partial<Record<Step, number>> }

export const hasWriting = (preset: Preset): boolean => preset === 'classic' || preset === 'blind'

export function stepsFor({ steps }: RelaySettings, players: number): number {
  if (steps !== 'auto') return Math.min(steps, players)
  return players > AUTO_STEPS.upToPlayers ? AUTO_STEPS.beyond : players
}

export const relaySpec: GameSpec<RelaySettings, SettingsChange> = {
  id: 'relay',
  viewKey: 'relay',
  defaults: {
    preset: 'classic',
    steps: 'auto',
    autoTurn: true,
    categories: [...CATEGORY_IDS],
    packs: [],
    seconds: { write: 60, look: 8, draw: 90, describe: 45, review: 180, album: 6 },
  },
  change(settings, patch) {
    const words = changedChoice(settings, patch)
    return words && { ...settings, ...patch, ...words, seconds: { ...settings.seconds, ...patch.seconds } }
  },
  seats: () => SEATS,
  fit: (settings, players) => (players < SEATS.least || players > SEATS.most ? null : settings),
  canPause: true,
  seatsComputers: true,
  // They get no chain, but can give hearts.
  seatsLateArrivals: true,
  suitsClass: true,
  words: (settings) => settings,
}
