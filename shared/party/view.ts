import type {
  AwardView,
  ClassRoom,
  CupView,
  HostEvents,
  MatchView,
  Overview,
  PackListing,
  PartyView,
  PlayerView,
  RoomListing,
  RoomView,
} from '../protocol/events'
import { fewAwards } from './awards'
import { classRooms } from './classroom'
import { claimedSeat } from './guests'
import { cupTable } from './places'
import { capacityOf, roundOf, seatsFor } from './settings'
import { hasTv, nextBooking, startRefusal } from './start'
import {
  canLead,
  playersOf,
  runningMatch,
  type Guest,
  type Member,
  type PartyState,
  type Room,
  type SeatMember,
} from './state'

export function listRooms({ rooms, catalog }: PartyState): RoomListing[] {
  return [...rooms.values()]
    .filter((room) => !room.settings.private)
    .map((room) => ({
      ...catalog.games.reduce((fields, { spec }) => ({ ...fields, ...spec.listing?.(room.settings[spec.id]) }), {}),
      code: room.code,
      number: room.number,
      leaderName: room.leader?.guest.name ?? null,
      play: room.settings.play,
      players: playersOf(room).length,
      capacity: capacityOf(seatsFor(catalog, room.settings)),
      playing: runningMatch(room) !== null,
    }))
}

export function matchView({ seen, guest }: Member): MatchView | null {
  if (!seen?.match.round) return null
  const { id, pausedAt, rules, state } = seen.match
  return { id, paused: pausedAt !== null, ...rules.viewFor(state, seen.player?.id ?? null, guest.language) }
}

function cupView({ room, seen }: Member): CupView | null {
  if (!seen?.cup) return null
  const { id, rounds, played, isReplaying, ending } = seen.cup
  const phase = ending ? 'over' : seen.match.round ? 'round' : 'interval'
  const booking = phase === 'interval' ? nextBooking(room, seen.cup) : null
  const next = booking && roundOf(booking)
  const isStandIn = next !== null && next.game !== rounds[played.length]?.game
  const paused = seen.match.pausedAt !== null
  return { id, phase, paused, roundCount: rounds.length, played, next, isStandIn, isReplaying, ending }
}

function awardsOf({ seen }: Member): AwardView[] {
  const seats = seen?.cup ? cupTable(seen.cup.played) : (seen?.match.state.players ?? [])
  const awards = seen?.match.awards.filter(({ playerIds }) => seats.some(({ id }) => playerIds.includes(id)))
  return fewAwards(awards ?? []).map(({ playerIds, ...award }) => ({
    ...award,
    players: seats.flatMap(({ id, name, colour }) => (playerIds.includes(id) ? { id, name, colour } : [])),
  }))
}

function packsOffered({ env }: PartyState): PackListing[] {
  return env.packs().map(({ id, name, words }) => ({ id, name, count: words.length }))
}

function playerView({ guest, seat, awaySince }: SeatMember): PlayerView {
  const { colour, ready, seated, wish } = seat
  return {
    id: guest.id,
    name: guest.name ?? '',
    colour,
    ready,
    away: awaySince !== null,
    seated,
    computer: guest.computer !== null,
    ...(guest.computer && { strength: guest.computer.strength }),
    ...(wish !== undefined && { wish }),
  }
}

function roomView(member: Member): RoomView {
  const { room, seen } = member
  const { catalog } = room.party
  const running = runningMatch(room)
  const shown = seen?.match.round ? seen.match.rules : null
  return {
    code: room.code,
    number: room.number,
    packs: packsOffered(room.party),
    settings: room.settings,
    capacity: capacityOf(seatsFor(catalog, room.settings)),
    leaderId: room.leader?.guest.id ?? null,
    canLead: canLead(member),
    startRefusal: startRefusal(room),
    players: playersOf(room).map(playerView),
    waiting: room.waitsUntil !== null,
    inLobby: member.isInLobby,
    playing: running !== null,
    game: shown?.spec.id ?? null,
    ...Object.fromEntries(catalog.games.map((game) => [game.spec.viewKey, game === shown ? matchView(member) : null])),
    cup: cupView(member),
    howTo: running?.howTo ? { ...running.howTo, paused: running.pausedAt !== null } : null,
    awards: running ? [] : awardsOf(member),
    hasTv: hasTv(room),
  }
}

function classRoomView(room: Room): ClassRoom {
  const match = runningMatch(room)
  const preview = match?.rules.preview?.(match.state)
  return {
    code: room.code,
    number: room.number ?? 0,
    players: playersOf(room).map(playerView),
    settings: room.settings[room.settings.play],
    startRefusal: startRefusal(room),
    waiting: room.waitsUntil !== null,
    game: match && { ...preview?.progress, paused: match.pausedAt !== null },
    ...(room.match?.rules.works && { review: preview?.awaitsReview ? 'due' : 'open' }),
  }
}

/** What the owner sees of the whole party. It has no secrets, since this screen may be a projector. */
function overviewOf(party: PartyState): Overview {
  const guests = [...party.guests.values()].filter(({ isOwner }) => !isOwner)
  const around = guests.filter(({ connected, member, removal }) => (connected || member) && !removal)
  const rooms = classRooms(party).map(classRoomView)
  const { play, [play]: settings } = party.classSettings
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
    class: rooms.length > 0 ? { play, settings, packs: packsOffered(party), rooms } : null,
  }
}

export function canvasesIn({ rooms }: PartyState): HostEvents['canvases'] {
  return [...rooms.values()].flatMap(({ code, match }) => {
    const strokes = match?.rules.preview?.(match.state).strokes
    return match && strokes
      ? { code, players: match.state.players.map(({ id, colour }) => ({ id, colour })), strokes }
      : []
  })
}

export function partyView(party: PartyState, guest: Guest, listing: RoomListing[]): PartyView {
  const { id, name, isTv, isMuted, removal, claim, isClaimRefused, member } = guest
  const seat = claimedSeat(claim)
  const claimEnded = isClaimRefused ? 'refused' : claim && !seat ? 'lapsed' : null
  return {
    you: { id, name, tv: isTv },
    house: party.rules,
    standing: { muted: isMuted, turnedOut: removal !== null, claims: seat?.name ?? null, claimEnded },
    notice: guest.notice,
    rooms: member ? [] : listing,
    room: member && roomView(member),
    overview: guest.isOwner ? overviewOf(party) : null,
  }
}
