import i18next from 'i18next'
import { initReactI18next } from 'react-i18next'
import { app as enApp } from './en/app'
import { holymoly as enHolyMoly } from './en/holymoly'
import { party as enParty } from './en/party'
import { app as koApp } from './ko/app'
import { holymoly as koHolyMoly } from './ko/holymoly'
import { party as koParty } from './ko/party'

const en = { ...enApp, ...enParty, holymoly: enHolyMoly }
const ko = { ...koApp, ...koParty, holymoly: koHolyMoly }

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en }
  }
}

void i18next.use(initReactI18next).init({
  resources: { en: { translation: en }, ko: { translation: ko } },
  lng: 'en',
  initAsync: false,
  // React writes everything as text.
  interpolation: { escapeValue: false },
})
