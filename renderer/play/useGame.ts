import { use } from 'react'
import type { GameId } from '../../shared/solo/rules'
import type { SoloGame } from './contract'

const LOADERS: Record<GameId, () => Promise<SoloGame>> = {
  friendspang: async () => (await import('../games/friendspang/game')).friendsPangGame,
  'tower-defense': async () => (await import('../games/tower-defense/game')).towerDefenseGame,
  '2048': async () => (await import('../games/2048/game')).game2048,
}
const loading: Partial<Record<GameId, Promise<SoloGame>>> = {}

/** For guests, who fetch a game only once it is picked, and the home screen. Solo screens have them all, in `SOLO_GAMES`. */
export const loadGame = (id: GameId): Promise<SoloGame> => (loading[id] ??= LOADERS[id]())

/** Suspends until the game has loaded. */
export const useGame = (id: GameId): SoloGame => use(loadGame(id))
