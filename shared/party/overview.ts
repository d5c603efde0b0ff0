import { holyMoly } from '../games/holymoly/rules'
import type { ClassRoom, HostEvents, Overview } from '../protocol/events'
import { classRooms } from './class'
import { claimedSeat } from './guests'
import { holyMolyOf, playersOf, runningMatch } from './room'
import { startRefusal } from './start'
import type { House, Room } from './state'
import { packsOffered, playerView } from './view'

function classRoomView(room: Room): ClassRoom {
  const match = runningMatch(room)
  const game = match?.kind === 'holymoly' && holyMoly.viewFor(match.state, null)
  return {
    code: room.code,
    number: room.number ?? 0,
    players: playersOf(room).map(playerView),
    settings: room.settings.holymoly,
    startRefusal: startRefusal(room),
    waiting: room.waitsUntil !== null,
    game: game ? { day: game.day, step: game.phase.name, paused: match.pausedAt !== null } : null,
  }
}

/** What the owner sees of the whole party. Games are seen as a TV sees them, since this screen may be a projector. */
export function overviewOf(house: House): Overview {
  const guests = [...house.guests.all()].filter(({ isOwner }) => !isOwner)
  const around = guests.filter(({ connected, member, removal }) => (connected || member) && !removal)
  const rooms = classRooms(house).map(classRoomView)
  return {
    guests: around.map(({ id, name, isTv, connected, isMuted, member, claim }) => ({
      id,
      name,
      tv: isTv,
      connected,
      muted: isMuted,
      roomCode: member?.room.code ?? null,
      claims: claimedSeat(claim)?.name ?? null,
    })),
    removed: guests.flatMap(({ id, removal }) => (removal ? { id, name: removal.name, tv: removal.isTv } : [])),
    class: rooms.length > 0 ? { settings: house.classSettings, packs: packsOffered(house.venue), rooms } : null,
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
