import i18next from 'i18next'
import { create } from 'zustand'
import { DEFAULT_SETTINGS, type Settings } from '../../shared/formats/settings'
import { preferredLanguage } from '../../shared/language'
import type { AppDialog } from '../../shared/protocol/owner'
import { settingsStorage } from '../platform/settings'
import { useMusicVolume } from '../stage/music/player'
import { setVolume } from '../stage/sound'

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS)

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)')

function apply(): void {
  const settings = useSettings.getState()
  const language = settings.language === 'system' ? preferredLanguage(navigator.languages) : settings.language
  const page = document.documentElement
  if (i18next.language !== language) void i18next.changeLanguage(language)
  page.lang = language
  document.title = i18next.t('appName')
  page.dataset.motion = settings.motion === 'reduced' || systemReducesMotion.matches ? 'reduced' : 'full'
  setVolume(settings.muted ? 0 : settings.volume / 100)
  useMusicVolume.setState(settings.muted ? 0 : settings.music / 100, true)
}

/** Counted so that an answer which was already on its way does not undo a change, as in a drag of the volume. */
let changesMade = 0

async function catchUp(): Promise<void> {
  const before = changesMade
  const stored = await settingsStorage.load()
  if (changesMade === before) useSettings.setState(stored)
}

export async function loadSettings(): Promise<void> {
  await catchUp().catch(console.error)
  settingsStorage.watch(() => void catchUp().catch(console.error))
  apply()
  useSettings.subscribe(apply)
  systemReducesMotion.addEventListener('change', apply)
  addEventListener('languagechange', apply)
}

export function changeSettings(change: Partial<Settings>): void {
  changesMade++
  useSettings.setState(change)
  settingsStorage.save(change).catch(console.error)
}

/** The owner's dialog that is open over whatever screen, since the desktop's menu can ask for one at any time. */
export const useAppDialog = create<AppDialog | null>(() => null)

export const showAppDialog = (dialog: AppDialog | null): void => useAppDialog.setState(dialog, true)
