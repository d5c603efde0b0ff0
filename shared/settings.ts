import type { Language } from './language'

export interface Settings {
  language: 'system' | Language
  volume: number
  music: number
  muted: boolean
  motion: 'system' | 'reduced'
  /** The last name played under. */
  name: string
  /** The games whose "how to play" has been shown. */
  explained: string[]
  /** What the games' guides may list. */
  met: string[]
}

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  volume: 70,
  music: 50,
  muted: false,
  motion: 'system',
  name: '',
  explained: [],
  met: [],
}

/** Those of a page's own earlier settings that are still of the right kind. A schema would cost every guest 29 kB. */
export function knownSettings(stored: unknown): Partial<Settings> {
  const usual: Record<string, unknown> = { ...DEFAULT_SETTINGS }
  const isAlike = ([key, value]: [string, unknown]): boolean =>
    key in usual && value?.constructor === usual[key]?.constructor
  return Object.fromEntries(Object.entries(stored ?? {}).filter(isAlike))
}
