import { holyMoly } from '../games/holymoly/rules'
import type { MatchView, PackListing, PartyView, PlayerView, RoomListing, RoomView } from '../protocol/events'
import { startRefusal } from './commands'
import { canLead, capacityOf, playersOf, runningMatch, type PlayerMember } from './room'
import type { Guest, House, Member, Room, Venue } from './state'

export function listRooms(rooms: Iterable<Room>): RoomListing[] {
  return [...rooms]
    .filter((room) => !room.settings.private)
    .map((room) => ({
      code: room.code,
      number: room.number,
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

export function packsOffered(venue: Venue): PackListing[] {
  return venue.packs().map(({ id, name, words }) => ({ id, name, count: words.length }))
}

export function playerView({ guest, player, awaySince }: PlayerMember): PlayerView {
  return {
    id: guest.id,
    name: guest.name ?? '',
    colour: player.colour,
    ready: player.ready,
    away: awaySince !== null,
    seated: player.seated,
    computer: guest.isComputer,
  }
}

function roomView(member: Member): RoomView {
  const { room } = member
  return {
    code: room.code,
    number: room.number,
    packs: packsOffered(room.venue),
    settings: room.settings,
    capacity: capacityOf(room),
    leaderId: room.leader?.guest.id ?? null,
    canLead: canLead(member),
    startRefusal: startRefusal(room),
    players: playersOf(room).map(playerView),
    match: matchView(member),
  }
}

export function partyView({ rules }: House, guest: Guest, listing: RoomListing[]): Omit<PartyView, 'overview'> {
  return {
    you: { id: guest.id, name: guest.name, tv: guest.isTv },
    house: rules,
    standing: { muted: guest.isMuted, turnedOut: guest.isTurnedOut, claims: guest.claim?.name ?? null },
    notice: guest.notice,
    rooms: guest.member ? [] : listing,
    room: guest.member && roomView(guest.member),
  }
}
