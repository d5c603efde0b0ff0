import { CATEGORY_IDS, type CategoryId } from './categories'

export const PRESET_IDS = ['shuffle', 'classic'] as const
export type PresetId = (typeof PRESET_IDS)[number]

export const STEPS = ['role', 'draw', 'talk', 'vote', 'guess', 'result'] as const
export type Step = (typeof STEPS)[number]

export const HINTS = ['easy', 'hard'] as const
export const LAPS = ['auto', 1, 2, 3] as const
export const MAX_DAYS = 5
export const SECONDS_RANGE = { min: 2, max: 120 }

/** With fewer than this left, a game of either preset ends on its scores. */
export const FEWEST_TO_GO_ON = 3

export interface HolyMolySettings {
  preset: PresetId
  days: number
  laps: (typeof LAPS)[number]
  /** Easy shows the word's category to everyone, the human included. */
  hint: (typeof HINTS)[number]
  categories: CategoryId[]
  seconds: Record<Step, number>
}

export type SettingsChange = Partial<Omit<HolyMolySettings, 'seconds'>> & { seconds?: Partial<Record<Step, number>> }

interface Preset {
  minPlayers: number
  maxPlayers: number
  laps: HolyMolySettings['laps']
  seconds: Record<Step, number>
  /** The line a turn may draw, in canvas units. */
  inkBudget: number | null
  canUndo: boolean
  /** Whether a turn and the talk may end before their time. */
  canHurry: boolean
}

export const PRESETS: Record<PresetId, Preset> = {
  shuffle: {
    minPlayers: 3,
    maxPlayers: 12,
    laps: 'auto',
    seconds: { role: 8, draw: 15, talk: 30, vote: 20, guess: 20, result: 10 },
    inkBudget: 2000,
    canUndo: true,
    canHurry: true,
  },
  classic: {
    minPlayers: 4,
    maxPlayers: 6,
    laps: 1,
    seconds: { role: 5, draw: 10, talk: 10, vote: 10, guess: 10, result: 10 },
    inkBudget: null,
    canUndo: false,
    canHurry: false,
  },
}

export function defaultSettings(): HolyMolySettings {
  const { laps, seconds } = PRESETS.shuffle
  return { preset: 'shuffle', days: 3, laps, hint: 'easy', categories: [...CATEGORY_IDS], seconds }
}

/** A new preset brings its own times and laps; anything else in the change goes on top. */
export function changedSettings(settings: HolyMolySettings, change: SettingsChange): HolyMolySettings {
  const preset = change.preset ?? settings.preset
  const base = preset === settings.preset ? settings : PRESETS[preset]
  const categories = change.categories ?? settings.categories
  return {
    preset,
    days: change.days ?? settings.days,
    laps: change.laps ?? base.laps,
    hint: change.hint ?? settings.hint,
    categories: CATEGORY_IDS.filter((id) => categories.includes(id)),
    seconds: { ...base.seconds, ...change.seconds },
  }
}

export function lapsFor(settings: HolyMolySettings, players: number): number {
  if (settings.laps !== 'auto') return settings.laps
  return players <= 4 ? 2 : 1
}
