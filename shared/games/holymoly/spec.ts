import type { InkRules } from '../../drawing/ink'
import type { GameSpec } from '../../party/contract'
import { CATEGORY_IDS, changedChoice, type WordChoice } from '../../words/categories'

export const PRESET_IDS = ['shuffle', 'classic'] as const
export type PresetId = (typeof PRESET_IDS)[number]

export const STEPS = ['role', 'draw', 'talk', 'vote', 'guess', 'result'] as const
export type Step = (typeof STEPS)[number]

export const HINTS = ['easy', 'hard'] as const
export const LAPS = ['auto', 1, 2, 3] as const
export const ROLES = ['any', 'ghost', 'human'] as const
export const MAX_DAYS = 5
export const LONGEST_STEP_SECONDS = 120

/** With fewer than this left, a game of either preset ends on its scores. */
export const FEWEST_TO_GO_ON = 3

export interface HolyMolySettings extends WordChoice {
  preset: PresetId
  days: number
  laps: (typeof LAPS)[number]
  /** Easy shows the word's category to everyone, the human included. */
  hint: (typeof HINTS)[number]
  /** The Kids preset: Shuffle with easy words, doubled times, and answers that are tapped. */
  kids: boolean
  /** The role of someone who plays alone among computers. */
  role: (typeof ROLES)[number]
  seconds: Record<Step, number>
}

export type SettingsChange = Partial<Omit<HolyMolySettings, 'seconds'>> & { seconds?: Partial<Record<Step, number>> }

interface Preset extends InkRules {
  seats: { least: number; most: number }
  laps: HolyMolySettings['laps']
  seconds: Record<Step, number>
  /** Whether a turn and the talk may end before their time. */
  canHurry: boolean
}

const ONE_PEN = { tools: [], maxPoints: 8000, maxMarks: Infinity }

export const PRESETS: Record<PresetId, Preset> = {
  shuffle: {
    seats: { least: 3, most: 12 },
    laps: 'auto',
    seconds: { role: 8, draw: 15, talk: 30, vote: 20, guess: 20, result: 10 },
    ...ONE_PEN,
    inkBudget: 2000,
    canUndo: true,
    canHurry: true,
  },
  classic: {
    seats: { least: 4, most: 6 },
    laps: 1,
    seconds: { role: 5, draw: 10, talk: 10, vote: 10, guess: 10, result: 10 },
    ...ONE_PEN,
    inkBudget: null,
    canUndo: false,
    canHurry: false,
  },
}

const KIDS: Pick<Preset, 'laps' | 'seconds'> = {
  laps: PRESETS.shuffle.laps,
  seconds: Object.fromEntries(STEPS.map((step) => [step, 2 * PRESETS.shuffle.seconds[step]])) as Record<Step, number>,
}

/** The host waits this long after the first `send next turn`. */
export const HANDSHAKE_WAIT_MS = 3000
/** And this long for the first one, so that a silent room moves on too. */
export const HANDSHAKE_SILENCE_MS = 5000
/** A client that has had no `get next turn` for this long reconnects. */
export const HANDSHAKE_GIVE_UP_MS = 10_000

/** A new preset brings its own times and laps; anything else in the change goes on top. */
function change(settings: HolyMolySettings, patch: SettingsChange): HolyMolySettings | null {
  const kids = patch.kids ?? (settings.kids && patch.preset !== 'classic')
  const preset = kids ? 'shuffle' : (patch.preset ?? settings.preset)
  const base = preset === settings.preset && kids === settings.kids ? settings : kids ? KIDS : PRESETS[preset]
  const { days = settings.days, laps = base.laps, hint = settings.hint, role = settings.role } = patch
  const words = changedChoice(settings, patch)
  return words && { preset, days, laps, hint, ...words, kids, role, seconds: { ...base.seconds, ...patch.seconds } }
}

export const holyMolySpec: GameSpec<HolyMolySettings, SettingsChange> = {
  id: 'holymoly',
  viewKey: 'match',
  defaults: {
    preset: 'shuffle',
    days: 3,
    laps: PRESETS.shuffle.laps,
    hint: 'easy',
    categories: [...CATEGORY_IDS],
    packs: [],
    kids: false,
    role: 'any',
    seconds: PRESETS.shuffle.seconds,
  },
  change,
  seats: ({ preset }) => PRESETS[preset].seats,
  /** A room that does not suit Classic plays Shuffle. */
  fit: (settings, players) =>
    [settings, change(settings, { preset: 'shuffle' })].find(
      (each) => each && players >= PRESETS[each.preset].seats.least && players <= PRESETS[each.preset].seats.most,
    ) ?? null,
  canPause: true,
  hasSecretRoles: true,
  seatsComputers: true,
  suitsClass: true,
  isForKids: ({ kids }) => kids,
  words: (settings, hasComputers) => (hasComputers ? null : settings),
  listing: ({ preset }) => ({ preset }),
}

export function lapsFor(settings: HolyMolySettings, players: number): number {
  if (settings.laps !== 'auto') return settings.laps
  return players <= 4 ? 2 : 1
}
