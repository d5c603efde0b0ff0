import type { GameId } from '../../shared/solo/rules'
import { friendsPangGame } from '../games/friendspang/game'
import { towerDefenseGame } from '../games/tower-defense/game'
import type { SoloGame } from './contract'

export const SOLO_GAMES: Record<GameId, SoloGame> = { friendspang: friendsPangGame, 'tower-defense': towerDefenseGame }
