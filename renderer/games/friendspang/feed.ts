import type { FriendsPangAction, FriendsPangEvent, FriendsPangState } from '../../../shared/games/friendspang/state'
import { TICKS_PER_SECOND } from '../../../shared/solo/rules'
import type { Feed } from '../../stage/feed'

export type PangFeed = Feed<FriendsPangState, FriendsPangAction, FriendsPangEvent>

const PANIC_SECONDS = 10

export function secondsLeft(state: FriendsPangState): number {
  return Math.ceil(state.ticksLeft / TICKS_PER_SECOND)
}

export type Urgency = 'easy' | 'half' | 'late' | 'panic'

export function urgencyOf(state: FriendsPangState): Urgency {
  if (state.ticksLeft > 0 && secondsLeft(state) <= PANIC_SECONDS) return 'panic'
  if (state.ticksLeft <= state.limitTicks / 4) return 'late'
  return state.ticksLeft <= state.limitTicks / 2 ? 'half' : 'easy'
}
