import { DIRECTIONS } from '../../grid'
import { below, pick } from '../../random'
import type { SoloBot } from '../../solo/rules'
import { bestMove } from './search'
import type { Action2048, State2048 } from './state'

/** It plays on the thread that relays ink, so even at its best it looks less far than a hint does. */
const LOOK_AHEAD = { easy: 1, normal: 1, hard: 2 }
const SLIPS_IN_TEN = { easy: 3, normal: 0, hard: 0 }

export const bot2048: SoloBot<State2048, Action2048> = {
  thinkTicks: { easy: 36, normal: 20, hard: 11 },
  choose({ board, tuning, deal }, strength, random) {
    const isSlip = below(random, 10) < SLIPS_IN_TEN[strength]
    const to = isSlip ? pick(random, DIRECTIONS) : bestMove(board, tuning.foursInTen[deal], LOOK_AHEAD[strength])
    return to && { type: 'slide', to }
  },
}
