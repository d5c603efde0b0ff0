import { SUGGESTED_CUPS } from '../../shared/catalog/cups'
import type { Catalog } from '../../shared/party/contract'
import { en as en2048 } from '../games/2048/en'
import { ko as ko2048 } from '../games/2048/ko'
import { bluffFace } from '../games/bluff/face'
import { en as enFriendsPang } from '../games/friendspang/en'
import { ko as koFriendsPang } from '../games/friendspang/ko'
import { guessFace } from '../games/guess/face'
import { holyMolyFace } from '../games/holymoly/face'
import { raceFace } from '../games/race/face'
import { relayFace } from '../games/relay/face'
import { en as enTowerDefense } from '../games/tower-defense/en'
import { ko as koTowerDefense } from '../games/tower-defense/ko'
import { addWording } from '../i18n'
import type { PartyFace } from '../party/contract'
import { addSoloGame } from '../play/games'

/** Every party game that these screens can show. */
export const PARTY_FACES: Catalog<PartyFace> = {
  games: [holyMolyFace, guessFace, relayFace, bluffFace, raceFace],
  ...SUGGESTED_CUPS,
}

for (const { spec, wording } of PARTY_FACES.games) addWording(spec.id, wording)

addSoloGame(
  'friendspang',
  { en: enFriendsPang, ko: koFriendsPang },
  async () => (await import('../games/friendspang/game')).friendsPangGame,
)
addSoloGame(
  'tower-defense',
  { en: enTowerDefense, ko: koTowerDefense },
  async () => (await import('../games/tower-defense/game')).towerDefenseGame,
)
addSoloGame('2048', { en: en2048, ko: ko2048 }, async () => (await import('../games/2048/game')).game2048)
