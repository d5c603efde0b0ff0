import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from '../../shared/formats/settings'
import { forThisDevice } from './memory'
import { callOwner, isOwner } from './owner'

interface SettingsStorage {
  load: () => Promise<Settings>
  save: (settings: Settings) => void
}

const KEY = 'settings'

const inStore: SettingsStorage = {
  load: () => callOwner('settings.get', null),
  save: (settings) => void callOwner('settings.change', settings).catch(console.error),
}

const inBrowser: SettingsStorage = {
  load: () =>
    Promise.resolve(forThisDevice.get(KEY) ?? '').then((json) => SETTINGS_FORMAT.schema.parse(JSON.parse(json))),
  save: (settings) => forThisDevice.set(KEY, JSON.stringify(settings)),
}

const { load, save } = isOwner ? inStore : inBrowser

/** The owner's settings are in the store; a guest's stay in their own browser. */
export const settingsStorage: SettingsStorage = { load: () => load().catch(() => DEFAULT_SETTINGS), save }
