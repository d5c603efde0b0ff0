import { pick } from '../../random'
import type { SoloBot } from '../../solo/rules'
import { movesOf } from './moves'
import type { FriendsPangAction, FriendsPangState } from './state'

/** Its strength is its speed, as a player's mostly is. */
export const friendsPangBot: SoloBot<FriendsPangState, FriendsPangAction> = {
  thinkTicks: { easy: 120, normal: 66, hard: 36 },
  choose(state, _strength, random) {
    const moves = state.phase === 'playing' && (state.isSettled || state.tuning.blitz) ? [...movesOf(state)] : []
    return moves.length > 0 ? pick(random, moves) : null
  },
}
