import { CATEGORY_IDS, type CategoryId } from './categories'

export const PRESET_IDS = ['shuffle', 'classic'] as const
export type PresetId = (typeof PRESET_IDS)[number]

export const STEPS = ['role', 'draw', 'talk', 'vote', 'guess', 'result'] as const
export type Step = (typeof STEPS)[number]

export const HINTS = ['easy', 'hard'] as const
export const LAPS = ['auto', 1, 2, 3] as const
export const ROLES = ['any', 'ghost', 'human'] as const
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
  /** The ids of the owner's packs that are dealt from, beside the categories. */
  packs: string[]
  /** The Kids preset: Shuffle with easy words, doubled times, and answers that are tapped. */
  kids: boolean
  /** The role of someone who plays alone among computers. */
  role: (typeof ROLES)[number]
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

const KIDS: Pick<Preset, 'laps' | 'seconds'> = {
  laps: PRESETS.shuffle.laps,
  seconds: Object.fromEntries(STEPS.map((step) => [step, 2 * PRESETS.shuffle.seconds[step]])) as Record<Step, number>,
}

export const hasWords = ({ categories, packs }: HolyMolySettings): boolean => categories.length + packs.length > 0

/** Whether all that was chosen to deal from has been deleted since. */
export function hasLostWords({ categories, packs }: HolyMolySettings, existing: readonly { id: string }[]): boolean {
  return categories.length === 0 && !existing.some(({ id }) => packs.includes(id))
}

export function defaultSettings(): HolyMolySettings {
  const { laps, seconds } = PRESETS.shuffle
  return {
    preset: 'shuffle',
    days: 3,
    laps,
    hint: 'easy',
    categories: [...CATEGORY_IDS],
    packs: [],
    kids: false,
    role: 'any',
    seconds,
  }
}

/** A new preset brings its own times and laps; anything else in the change goes on top. */
export function changedSettings(settings: HolyMolySettings, change: SettingsChange): HolyMolySettings {
  const kids = change.kids ?? (settings.kids && change.preset !== 'classic')
  const preset = kids ? 'shuffle' : (change.preset ?? settings.preset)
  const base = preset === settings.preset && kids === settings.kids ? settings : kids ? KIDS : PRESETS[preset]
  const categories = change.categories ?? settings.categories
  return {
    preset,
    days: change.days ?? settings.days,
    laps: change.laps ?? base.laps,
    hint: change.hint ?? settings.hint,
    categories: CATEGORY_IDS.filter((id) => categories.includes(id)),
    packs: [...new Set(change.packs ?? settings.packs)],
    kids,
    role: change.role ?? settings.role,
    seconds: { ...base.seconds, ...change.seconds },
  }
}

export function lapsFor(settings: HolyMolySettings, players: number): number {
  if (settings.laps !== 'auto') return settings.laps
  return players <= 4 ? 2 : 1
}
