import { bot2048 } from '../games/2048/bot'
import { bluffRules } from '../games/bluff/rules'
import { friendsPangBot } from '../games/friendspang/bot'
import { guessRules } from '../games/guess/rules'
import { holyMolyRules } from '../games/holymoly/rules'
import { raceRules } from '../games/race/rules'
import { relayRules } from '../games/relay/rules'
import { towerDefenseBot } from '../games/tower-defense/bot'
import type { Catalog } from '../party/contract'
import type { GameId, SoloBot } from '../solo/rules'
import { SUGGESTED_CUPS } from './cups'
import { SOLO_RULES } from './solo'

export const SOLO_BOTS: Record<GameId, SoloBot> = {
  friendspang: friendsPangBot,
  'tower-defense': towerDefenseBot,
  '2048': bot2048,
}

/** Every party game that the host can run. In a Cup, the first that suits the room stands in for one that does not. */
export const PARTY_RULES: Catalog = {
  games: [holyMolyRules, raceRules(SOLO_RULES, SOLO_BOTS), guessRules, relayRules, bluffRules],
  ...SUGGESTED_CUPS,
}
