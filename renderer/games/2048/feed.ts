import type { Action2048, Event2048, State2048 } from '../../../shared/games/2048/state'
import type { Feed } from '../../stage/feed'

export type Feed2048 = Feed<State2048, Action2048, Event2048>
