import { holyMoly } from '../games/holymoly/rules'
import type { MatchView, PartyView, RoomListing, RoomView } from '../protocol/events'
import { startRefusal } from './commands'
import { canLead, capacityOf, playersOf, runningMatch } from './room'
import type { Guest, Member, Room } from './state'

export function listRooms(rooms: Iterable<Room>): RoomListing[] {
  return [...rooms]
    .filter((room) => !room.settings.private)
    .map((room) => ({
      code: room.code,
      leaderName: room.leader?.guest.name ?? null,
      preset: room.settings.holymoly.preset,
      players: playersOf(room).length,
      capacity: capacityOf(room),
      playing: runningMatch(room) !== null,
    }))
}

function matchView({ room: { match }, guest, player, sawMatch }: Member): MatchView | null {
  if (!match || !sawMatch) return null
  const isInIt =
    player?.seated && match.state.players.some(({ id, presence }) => id === guest.id && presence !== 'left')
  return {
    id: match.id,
    paused: match.pausedAt !== null,
    game: holyMoly.viewFor(match.state, isInIt ? guest.id : null),
  }
}

function roomView(member: Member): RoomView {
  const { room } = member
  return {
    code: room.code,
    settings: room.settings,
    capacity: capacityOf(room),
    leaderId: room.leader?.guest.id ?? null,
    canLead: canLead(member),
    startRefusal: startRefusal(room),
    players: playersOf(room).map(({ guest, player, awaySince }) => ({
      id: guest.id,
      name: guest.name ?? '',
      colour: player.colour,
      ready: player.ready,
      away: awaySince !== null,
      seated: player.seated,
    })),
    match: matchView(member),
  }
}

export function partyView(guest: Guest, listing: RoomListing[]): PartyView {
  return {
    you: { id: guest.id, name: guest.name, tv: guest.isTv },
    notice: guest.notice,
    rooms: guest.member ? [] : listing,
    room: guest.member && roomView(guest.member),
  }
}
