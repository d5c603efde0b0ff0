import i18next from 'i18next'
import { create } from 'zustand'
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings'
import { preferredLanguage, type Language } from '../../shared/language'
import type { AppDialog } from '../../shared/protocol/owner'
import { speak } from '../i18n'
import { settingsStorage } from '../platform/settings'
import { useMusicVolume } from '../stage/music/player'
import { setVolume } from '../stage/sound'

export const useSettings = create<Settings>(() => DEFAULT_SETTINGS)

let spoken: Language | undefined

async function apply(systemReducesMotion: MediaQueryList): Promise<void> {
  const settings = useSettings.getState()
  const language = preferredLanguage(settings.language === 'system' ? navigator.languages : [settings.language])
  const page = document.documentElement
  page.dataset.motion = settings.motion === 'reduced' || systemReducesMotion.matches ? 'reduced' : 'full'
  setVolume(settings.muted ? 0 : settings.volume / 100)
  useMusicVolume.setState(settings.muted ? 0 : settings.music / 100, true)
  if (language === spoken) return
  await speak((spoken = language))
  page.lang = i18next.language
  document.title = i18next.t('appName')
}

/** Counted so that an answer which was already on its way does not undo a change, as in a drag of the volume. */
let changesMade = 0

async function catchUp(): Promise<void> {
  const before = changesMade
  const stored = await settingsStorage.load()
  if (changesMade === before) useSettings.setState(stored)
}

/** With those that were `handed` over at launch, it does not wait for the store. */
export async function loadSettings(handed?: Partial<Settings>): Promise<void> {
  const loading = catchUp().catch(console.error)
  if (handed) useSettings.setState(handed)
  else await loading
  const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)')
  const reapply = (): void => void apply(systemReducesMotion).catch(console.error)
  settingsStorage.watch(() => void catchUp().catch(console.error))
  useSettings.subscribe(reapply)
  systemReducesMotion.addEventListener('change', reapply)
  addEventListener('languagechange', reapply)
  await apply(systemReducesMotion)
  // The store may have answered meanwhile, with another language.
  if (spoken && !i18next.hasResourceBundle(spoken, 'translation')) await speak(spoken)
}

export function changeSettings(change: Partial<Settings>): void {
  changesMade++
  useSettings.setState(change)
  settingsStorage.save(change).catch(console.error)
}

/** The owner's dialog that is open over whatever screen, since the desktop's menu can ask for one at any time. */
export const useAppDialog = create<AppDialog | null>(() => null)

export const showAppDialog = (dialog: AppDialog | null): void => useAppDialog.setState(dialog, true)
