import i18next, { type TFunction } from 'i18next'
import { initReactI18next, useTranslation } from 'react-i18next'
import { preferredLanguage, type Language } from '../../shared/language'
import type { en as common } from './en'
import type { en as owner } from './en/owner'

/** Each game's `en.ts` adds its own entry, under its id. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It is filled by declaration merging.
export interface GameWording {}

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof common & typeof owner & GameWording }
  }
}

/** For each language, a module that exports its wording under that language's name. */
export type Wording<Texts = object> = { [Each in Language]: () => Promise<Record<Each, Texts>> }
export type GameTexts = object & { refusals?: object }

const loaders = new Map<object, (language: Language) => Promise<object>>()

const read = async <Texts>(wording: Wording<Texts>, language: Language): Promise<Texts> =>
  language === 'ko' ? (await wording.ko()).ko : (await wording.en()).en

/** It is there after the next `speak` or `fetchWording`. */
export const addWording = (wording: Wording): void => void loaders.set(wording, (language) => read(wording, language))

/** A game's refusals join the party's own. */
export function addGameWording(game: string, wording: Wording<GameTexts>): void {
  loaders.set(wording, async (language) => {
    const own = await read(wording, language)
    return { [game]: own, refusals: own.refusals ?? {} }
  })
}

addWording({ en: () => import('./en'), ko: () => import('./ko') })

void i18next.use(initReactI18next).init({
  resources: {},
  lng: 'en',
  fallbackLng: false,
  initAsync: false,
  // Once they are named, it does not guess for each key whether it is a sentence.
  keySeparator: '.',
  nsSeparator: false,
  // React writes everything as text.
  interpolation: { escapeValue: false },
})

/** All that has been added so far, in one language, which then needs no fetching. */
export function takeWording(language: string, texts: object): void {
  i18next.addResourceBundle(language, 'translation', texts, false, false, { skipCopy: true })
  for (const [key, load] of loaders) loaders.set(key, async (asked) => (asked === language ? {} : load(asked)))
}

let wanted: Language = 'en'

/** All the wording that has been added, in the language that was last asked for. */
export async function fetchWording(): Promise<void> {
  const language = wanted
  const parts = await Promise.all([...loaders.values()].map((load) => load(language)))
  for (const part of parts) i18next.addResourceBundle(language, 'translation', part, true, true)
}

/** Fetches that language alone, and then changes to it, unless another has been asked for since. */
export async function speak(language: Language): Promise<void> {
  wanted = language
  await fetchWording()
  if (wanted === language) await i18next.changeLanguage(language)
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
