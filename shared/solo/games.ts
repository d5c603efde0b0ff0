import { friendsPang } from '../games/friendspang/rules'
import type { GameId, SoloRules } from './rules'

export const SOLO_RULES: Record<GameId, SoloRules> = { friendspang: friendsPang }
