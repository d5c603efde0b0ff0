import type { GameId } from '../../shared/solo/rules'
import { game2048 } from '../games/2048/game'
import { friendsPangGame } from '../games/friendspang/game'
import { towerDefenseGame } from '../games/tower-defense/game'
import type { SoloGame } from '../play/contract'

export const SOLO_GAMES: Record<GameId, SoloGame> = {
  friendspang: friendsPangGame,
  'tower-defense': towerDefenseGame,
  '2048': game2048,
}
