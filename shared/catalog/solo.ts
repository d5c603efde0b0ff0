import { rules2048 } from '../games/2048/rules'
import { friendsPang } from '../games/friendspang/rules'
import { towerDefense } from '../games/tower-defense/rules'
import type { GameId, SoloRules } from '../solo/rules'

export const SOLO_RULES: Record<GameId, SoloRules> = {
  friendspang: friendsPang,
  'tower-defense': towerDefense,
  '2048': rules2048,
}
