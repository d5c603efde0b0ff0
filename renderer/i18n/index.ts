import i18next from 'i18next'
import { initReactI18next } from 'react-i18next'
import { game2048 as en2048 } from './en/2048'
import { app as enApp } from './en/app'
import { contests as enContests } from './en/contests'
import { daily as enDaily } from './en/daily'
import { deleted as enDeleted } from './en/deleted'
import { friends as enFriends } from './en/friends'
import { friendspang as enFriendsPang } from './en/friendspang'
import { gallery as enGallery } from './en/gallery'
import { holymoly as enHolyMoly } from './en/holymoly'
import { party as enParty } from './en/party'
import { solo as enSolo } from './en/solo'
import { towerDefense as enTowerDefense } from './en/tower-defense'
import { words as enWords } from './en/words'
import { game2048 as ko2048 } from './ko/2048'
import { app as koApp } from './ko/app'
import { contests as koContests } from './ko/contests'
import { daily as koDaily } from './ko/daily'
import { deleted as koDeleted } from './ko/deleted'
import { friends as koFriends } from './ko/friends'
import { friendspang as koFriendsPang } from './ko/friendspang'
import { gallery as koGallery } from './ko/gallery'
import { holymoly as koHolyMoly } from './ko/holymoly'
import { party as koParty } from './ko/party'
import { solo as koSolo } from './ko/solo'
import { towerDefense as koTowerDefense } from './ko/tower-defense'
import { words as koWords } from './ko/words'

const en = {
  ...enApp,
  ...enParty,
  ...enSolo,
  ...enContests,
  ...enDaily,
  deleted: enDeleted,
  friends: enFriends,
  gallery: enGallery,
  words: enWords,
  holymoly: enHolyMoly,
  friendspang: enFriendsPang,
  'tower-defense': enTowerDefense,
  '2048': en2048,
}
const ko = {
  ...koApp,
  ...koParty,
  ...koSolo,
  ...koContests,
  ...koDaily,
  deleted: koDeleted,
  friends: koFriends,
  gallery: koGallery,
  words: koWords,
  holymoly: koHolyMoly,
  friendspang: koFriendsPang,
  'tower-defense': koTowerDefense,
  '2048': ko2048,
}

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
