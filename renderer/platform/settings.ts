import { DEFAULT_SETTINGS, knownSettings, type Settings } from '../../shared/settings'
import { forThisDevice } from './memory'
import { callOwner, isOwner, onOwnerEvent } from './owner'

interface SettingsStorage {
  load: () => Promise<Settings>
  /** Writes only what changed: another tab may have changed the rest. */
  save: (change: Partial<Settings>) => Promise<unknown>
  /** Hears of changes, which may be another tab's. */
  watch: (listener: () => void) => void
}

const KEY = 'settings'

const inStore: SettingsStorage = {
  load: () => callOwner('settings.get', null),
  save: (change) => callOwner('settings.change', change),
  watch: (listener) => onOwnerEvent((event) => event === 'settings.get' && listener()),
}

function readFromBrowser(): Settings {
  try {
    return { ...DEFAULT_SETTINGS, ...knownSettings(JSON.parse(forThisDevice.get(KEY) ?? '')) }
  } catch {
    return DEFAULT_SETTINGS
  }
}

const inBrowser: SettingsStorage = {
  load: () => Promise.resolve(readFromBrowser()),
  save: (change) => Promise.resolve(forThisDevice.set(KEY, JSON.stringify({ ...readFromBrowser(), ...change }))),
  watch: (listener) => addEventListener('storage', listener),
}

/** The owner's settings are in the store; a guest's stay in their own browser. */
export const settingsStorage: SettingsStorage = isOwner ? inStore : inBrowser
