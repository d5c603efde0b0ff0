import type { RoomView } from '../../../shared/protocol/events'

/** A room keeps its last game in view after the end, which does not count. A Cup goes on between its rounds. */
export function isPlaying(room: RoomView | null | undefined): boolean {
  return (room?.cup?.phase ?? room?.race?.phase ?? room?.match?.game.phase.name ?? 'over') !== 'over'
}
