import i18next from 'i18next'
import { renderToString } from 'react-dom/server'
import { LANGUAGES, type Language } from '../shared/language'
import { FIRST_SCREEN } from './app/OwnerApp'
import { speak } from './i18n'

/** Made in Node, as `build/prerender.ts` imports this: afterwards no wording could be fetched. */
export const screens = new Map<Language, { markup: string; wording: object }>()

for (const language of LANGUAGES) {
  await speak(language)
  screens.set(language, {
    markup: renderToString(FIRST_SCREEN),
    wording: i18next.getDataByLanguage(language)?.translation ?? {},
  })
}
