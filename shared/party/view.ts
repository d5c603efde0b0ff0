import type { CupView } from '../cup/state'
import { holyMoly } from '../games/holymoly/rules'
import type { MatchView, PackListing, PartyView, PlayerView, RoomListing, RoomView } from '../protocol/events'
import { race } from '../race/rules'
import { canLead, playersOf, runningMatch, type PlayerMember } from './room'
import { capacityOf } from './settings'
import { nextRound, startRefusal } from './start'
import type { Guest, House, Member, Room, Venue } from './state'

export function listRooms(rooms: Iterable<Room>): RoomListing[] {
  return [...rooms]
    .filter((room) => !room.settings.private)
    .map((room) => ({
      code: room.code,
      number: room.number,
      leaderName: room.leader?.guest.name ?? null,
      play: room.settings.play,
      preset: room.settings.holymoly.preset,
      players: playersOf(room).length,
      capacity: capacityOf(room.settings),
      playing: runningMatch(room) !== null,
    }))
}

function matchView({ room: { match }, guest, player, sawMatch }: Member): MatchView | null {
  if (match?.kind !== 'holymoly' || !sawMatch) return null
  const isInIt =
    player?.seated && match.state.players.some(({ id, presence }) => id === guest.id && presence !== 'left')
  return {
    id: match.id,
    paused: match.pausedAt !== null,
    game: holyMoly.viewFor(match.state, isInIt ? guest.id : null),
  }
}

function raceView({ room: { match }, guest, player, sawMatch }: Member): RoomView['race'] {
  if (match?.kind !== 'race' || !sawMatch) return null
  return { id: match.id, ...race.viewFor(match.state, player?.seated ? guest.id : null) }
}

function cupView({ room, sawMatch }: Member): CupView | null {
  const { cup, match } = room
  if (!cup || !match || !sawMatch) return null
  const phase = cup.isOver ? 'over' : match.kind === 'interval' ? 'interval' : 'round'
  return {
    id: cup.id,
    phase,
    paused: match.pausedAt !== null,
    roundCount: cup.rounds.length,
    played: cup.played,
    next: phase === 'interval' ? nextRound(room, cup) : null,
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
    capacity: capacityOf(room.settings),
    leaderId: room.leader?.guest.id ?? null,
    canLead: canLead(member),
    startRefusal: startRefusal(room),
    players: playersOf(room).map(playerView),
    match: matchView(member),
    race: raceView(member),
    cup: cupView(member),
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
