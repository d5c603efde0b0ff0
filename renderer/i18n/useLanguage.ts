import { useTranslation } from 'react-i18next'
import { preferredLanguage, type Language } from '../../shared/language'

/** For picking from text that travels in every language. */
export function useLanguage(): Language {
  return preferredLanguage([useTranslation().i18n.language])
}
