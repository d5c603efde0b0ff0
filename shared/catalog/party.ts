import { guessRules } from '../games/guess/rules'
import { holyMolyRules } from '../games/holymoly/rules'
import { raceRules } from '../games/race/rules'
import type { Catalog } from '../party/contract'
import { SUGGESTED_CUPS } from './cups'
import { SOLO_RULES } from './solo'

/** Every party game that the host can run. In a Cup, the first that suits the room stands in for one that does not. */
export const PARTY_RULES: Catalog = { games: [holyMolyRules, raceRules(SOLO_RULES), guessRules], ...SUGGESTED_CUPS }
