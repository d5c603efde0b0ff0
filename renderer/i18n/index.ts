import i18next, { type TFunction } from 'i18next'
import { initReactI18next, useTranslation } from 'react-i18next'
import { LANGUAGES, preferredLanguage, type Language } from '../../shared/language'
import { app as enApp } from './en/app'
import { daily as enDaily } from './en/daily'
import { deleted as enDeleted } from './en/deleted'
import { friends as enFriends } from './en/friends'
import { gallery as enGallery } from './en/gallery'
import { hosting as enHosting } from './en/hosting'
import { kit as enKit } from './en/kit'
import { party as enParty } from './en/party'
import { results as enResults } from './en/results'
import { solo as enSolo } from './en/solo'
import { words as enWords } from './en/words'
import { app as koApp } from './ko/app'
import { daily as koDaily } from './ko/daily'
import { deleted as koDeleted } from './ko/deleted'
import { friends as koFriends } from './ko/friends'
import { gallery as koGallery } from './ko/gallery'
import { hosting as koHosting } from './ko/hosting'
import { kit as koKit } from './ko/kit'
import { party as koParty } from './ko/party'
import { results as koResults } from './ko/results'
import { solo as koSolo } from './ko/solo'
import { words as koWords } from './ko/words'

const en = {
  ...enApp,
  ...enParty,
  ...enHosting,
  ...enSolo,
  ...enResults,
  ...enDaily,
  deleted: enDeleted,
  friends: enFriends,
  gallery: enGallery,
  kit: enKit,
  words: enWords,
}
const ko = {
  ...koApp,
  ...koParty,
  ...koHosting,
  ...koSolo,
  ...koResults,
  ...koDaily,
  deleted: koDeleted,
  friends: koFriends,
  gallery: koGallery,
  kit: koKit,
  words: koWords,
}

/** Each game's `en.ts` adds its own entry, under its id. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It is filled by declaration merging.
export interface GameWording {}

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en & GameWording }
  }
}

void i18next.use(initReactI18next).init({
  resources: { en: { translation: en }, ko: { translation: ko } },
  lng: 'en',
  initAsync: false,
  // React writes everything as text.
  interpolation: { escapeValue: false },
})

/** A game's refusals join the party's own. */
export function addWording(game: string, wording: Record<Language, { name: string; refusals?: object }>): void {
  for (const language of LANGUAGES) {
    const own = wording[language]
    i18next.addResourceBundle(language, 'translation', { [game]: own, refusals: own.refusals ?? {} }, true)
  }
}

/** For a key that is known only at run time, such as one under a game's id. Empty if there is no such key. */
export const textOf = (t: TFunction, key: string, values?: { count: number }): string =>
  t(key as never, { ...values, defaultValue: '' })

/** A stored Cup, or another host's room, may hold a game that only a newer version knows. */
export const gameName = (t: TFunction, game: string): string => textOf(t, `${game}.name`) || game

export function lengthName(t: TFunction, seconds: number): string {
  return seconds % 60 === 0 ? t('minutes', { minutes: seconds / 60 }) : t('seconds', { seconds })
}

/** The language on screen, for text that the host sends in all of them. */
export function useLanguage(): Language {
  return preferredLanguage([useTranslation().i18n.language])
}
