import type { CupView } from '../cup/state'
import { holyMoly } from '../games/holymoly/rules'
import type { MatchView, PackListing, PartyView, PlayerView, RoomListing, RoomView } from '../protocol/events'
import { race } from '../race/rules'
import { claimedSeat } from './guests'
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

function matchView({ seen, guest, player }: Member): MatchView | null {
  const match = seen?.match
  if (match?.kind !== 'holymoly') return null
  const isInIt =
    player?.seated && match.state.players.some(({ id, presence }) => id === guest.id && presence !== 'left')
  return {
    id: match.id,
    paused: match.pausedAt !== null,
    game: holyMoly.viewFor(match.state, isInIt ? guest.id : null),
  }
}

function raceView({ seen, guest, player }: Member): RoomView['race'] {
  const match = seen?.match
  return match?.kind === 'race'
    ? { id: match.id, ...race.viewFor(match.state, player?.seated ? guest.id : null) }
    : null
}

function cupView({ room, seen }: Member): CupView | null {
  if (!seen?.cup) return null
  const { cup, match } = seen
  const phase = cup.ending ? 'over' : match.kind === 'interval' ? 'interval' : 'round'
  const next = phase === 'interval' ? nextRound(room, cup) : null
  return {
    id: cup.id,
    phase,
    paused: match.pausedAt !== null,
    roundCount: cup.rounds.length,
    played: cup.played,
    next,
    isStandIn: next !== null && next !== cup.rounds[cup.played.length],
    isReplaying: cup.isReplaying,
    ending: cup.ending,
  }
}

function standingOf({ isMuted, removal, claim, isClaimRefused }: Guest): PartyView['standing'] {
  const seat = claimedSeat(claim)
  const claimEnded = isClaimRefused ? 'refused' : claim && !seat ? 'lapsed' : null
  return { muted: isMuted, turnedOut: removal !== null, claims: seat?.name ?? null, claimEnded }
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
    waiting: room.waitsUntil !== null,
    inLobby: member.isInLobby,
    match: matchView(member),
    race: raceView(member),
    cup: cupView(member),
  }
}

export function partyView({ rules }: House, guest: Guest, listing: RoomListing[]): Omit<PartyView, 'overview'> {
  return {
    you: { id: guest.id, name: guest.name, tv: guest.isTv },
    house: rules,
    standing: standingOf(guest),
    notice: guest.notice,
    rooms: guest.member ? [] : listing,
    room: guest.member && roomView(guest.member),
  }
}
