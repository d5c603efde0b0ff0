import { holyMoly } from '../games/holymoly/rules'
import type { HostEvents, Overview } from '../protocol/events'
import { classRooms } from './class'
import { holyMolyOf, playersOf, runningMatch } from './room'
import type { House } from './state'
import { packsOffered, playerView } from './view'

/** What the owner sees of the whole party. Games are seen as a TV sees them, since this screen may be a projector. */
export function overviewOf(house: House): Overview {
  const isAround = [...house.guests.all()].filter(
    ({ connected, member, isOwner, isTurnedOut }) => (connected || member) && !isOwner && !isTurnedOut,
  )
  const rooms = classRooms(house)
  return {
    guests: isAround.map(({ id, name, isTv, connected, isMuted, member, claim }) => ({
      id,
      name,
      tv: isTv,
      connected,
      muted: isMuted,
      roomCode: member?.room.code ?? null,
      claims: claim?.member && !claim.connected ? claim.name : null,
    })),
    class: rooms[0]
      ? {
          settings: rooms[0].settings.holymoly,
          packs: packsOffered(house.venue),
          rooms: rooms.map((room) => {
            const match = runningMatch(room)
            const game = match?.kind === 'holymoly' && holyMoly.viewFor(match.state, null)
            return {
              code: room.code,
              number: room.number ?? 0,
              players: playersOf(room).map(playerView),
              game: game ? { day: game.day, step: game.phase.name, paused: match.pausedAt !== null } : null,
            }
          }),
        }
      : null,
  }
}

export function canvasesIn({ rooms }: House): HostEvents['canvases'] {
  return [...rooms.values()].flatMap(({ code, match }) => {
    const state = holyMolyOf(match)
    return state
      ? { code, players: state.players.map(({ id, colour }) => ({ id, colour })), strokes: state.day.strokes }
      : []
  })
}
