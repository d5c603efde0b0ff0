import { SUGGESTED_CUPS } from '../../shared/catalog/cups'
import type { Catalog } from '../../shared/party/contract'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import { bluffFace } from '../games/bluff/face'
import { guessFace } from '../games/guess/face'
import { holyMolyFace } from '../games/holymoly/face'
import { raceFace } from '../games/race/face'
import { relayFace } from '../games/relay/face'
import { addGameWording, addWording, type GameTexts, type Wording } from '../i18n'
import type { PartyFace } from '../party/contract'
import type { SoloGame } from '../play/contract'
import { addSoloGame } from '../play/games'

/** Every party game that these screens can show. */
export const PARTY_FACES: Catalog<PartyFace> = {
  games: [holyMolyFace, guessFace, relayFace, bluffFace, raceFace],
  ...SUGGESTED_CUPS,
}

for (const { spec, wording } of PARTY_FACES.games) addGameWording(spec.id, wording)

/** The owner's screens add all of these at once, and a guest's page each with its game. */
export const SOLO_WORDING: Record<GameId, Wording<GameTexts>> = {
  friendspang: { en: () => import('../games/friendspang/en'), ko: () => import('../games/friendspang/ko') },
  'tower-defense': { en: () => import('../games/tower-defense/en'), ko: () => import('../games/tower-defense/ko') },
  '2048': { en: () => import('../games/2048/en'), ko: () => import('../games/2048/ko') },
}

const LOADERS: Record<GameId, () => Promise<SoloGame>> = {
  friendspang: async () => (await import('../games/friendspang/game')).friendsPangGame,
  'tower-defense': async () => (await import('../games/tower-defense/game')).towerDefenseGame,
  '2048': async () => (await import('../games/2048/game')).game2048,
}

for (const id of GAME_IDS) addSoloGame(id, SOLO_WORDING[id], LOADERS[id])

// A lobby names them before any has loaded.
addWording({ en: () => import('./en'), ko: () => import('./ko') })
