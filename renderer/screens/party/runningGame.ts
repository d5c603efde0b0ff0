import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import type { RoomView } from '../../../shared/protocol/events'

/** A room keeps its last game in view after the end, which does not count. */
export function runningGame(room: RoomView | null | undefined): HolyMolyView | null {
  const game = room?.match?.game
  return game && game.phase.name !== 'over' ? game : null
}
