import { lazy } from 'react'
import { SUGGESTED_CUPS } from '../../shared/catalog/cups'
import type { Catalog } from '../../shared/party/contract'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import { bluffFace } from '../games/bluff/face'
import { guessFace } from '../games/guess/face'
import { holyMolyFace } from '../games/holymoly/face'
import { raceFace } from '../games/race/face'
import { relayFace } from '../games/relay/face'
import { addGameWording, addWording } from '../i18n'
import type { PartyFace } from '../party/contract'
import { addSoloGame, type SoloParts } from '../play/games'

/** Every party game that these screens can show. */
export const PARTY_FACES: Catalog<PartyFace> = {
  games: [holyMolyFace, guessFace, relayFace, bluffFace, raceFace],
  ...SUGGESTED_CUPS,
}

for (const { spec, wording } of PARTY_FACES.games) addGameWording(spec.id, wording)

export const SOLO_PARTS: Record<GameId, SoloParts> = {
  friendspang: {
    wording: { en: () => import('../games/friendspang/en'), ko: () => import('../games/friendspang/ko') },
    Poster: lazy(() => import('../games/friendspang/Poster')),
    load: async () => (await import('../games/friendspang/game')).friendsPangGame,
  },
  'tower-defense': {
    wording: { en: () => import('../games/tower-defense/en'), ko: () => import('../games/tower-defense/ko') },
    Poster: lazy(() => import('../games/tower-defense/Poster')),
    load: async () => (await import('../games/tower-defense/game')).towerDefenseGame,
  },
  '2048': {
    wording: { en: () => import('../games/2048/en'), ko: () => import('../games/2048/ko') },
    Poster: lazy(() => import('../games/2048/Poster')),
    load: async () => (await import('../games/2048/game')).game2048,
  },
}

for (const id of GAME_IDS) addSoloGame(id, SOLO_PARTS[id])

// A lobby names them before any has loaded.
addWording({ en: () => import('./en'), ko: () => import('./ko') })
