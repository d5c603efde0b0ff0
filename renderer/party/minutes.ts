import type { Booking } from '../../shared/party/settings'
import type { PartyFace } from './contract'

/** What a match's length is told for, until more have come. */
const USUAL_PLAYERS = 4

/** About how long these games take, one after another. */
export function minutesOf(bookings: readonly Booking<PartyFace>[], players: number): number {
  const each = bookings.map(({ game, settings }) => {
    const playing = Math.min(game.spec.seats(settings).most, Math.max(USUAL_PLAYERS, players))
    return game.minutes?.(settings, playing) ?? 0
  })
  return Math.max(1, Math.round(each.reduce((sum, minutes) => sum + minutes, 0)))
}
