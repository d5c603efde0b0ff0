import { LANGUAGES } from '../language'
import type {
  AwardView,
  CupView,
  MatchView,
  Overview,
  PackListing,
  PartyView,
  PlayerView,
  RoomListing,
  RoomView,
} from '../protocol/events'
import { fewAwards } from './awards'
import { claimedSeat } from './guests'
import { cupTable } from './places'
import { callsIn } from './referee'
import { capacityOf, roundOf, seatsFor } from './settings'
import { hasTv, nextBooking, startRefusal } from './start'
import {
  canLead,
  classRooms,
  playersOf,
  runningMatch,
  type Guest,
  type Member,
  type PartyState,
  type Room,
  type SeatMember,
} from './state'
import { tableOf } from './table'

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

export function packsOffered({ env }: PartyState): PackListing[] {
  return env.packs().map(({ id, name, words }) => ({ id, name, count: words.length }))
}

export function playerView({ guest, seat, awaySince }: SeatMember): PlayerView {
  const { colour, ready, seated, wish, isOut } = seat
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
    ...(isOut && { out: true }),
  }
}

function roomView(member: Member): RoomView {
  const { room, seen } = member
  const { catalog } = room.party
  const running = runningMatch(room)
  const people = playersOf(room).flatMap(({ guest }) => (guest.computer ? [] : guest))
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
    languages: LANGUAGES.filter((language) => people.some((guest) => guest.language === language)),
    calls: (canLead(member) || member.guest.isOwner) && seen?.match === room.match ? callsIn(room) : null,
    table: running ? [] : tableOf(people),
  }
}

/** What is the same for many guests, and is built only if one of them needs it. */
export interface Common {
  listing: () => RoomListing[]
  overview: () => Overview
}

/** A pause reaches the rooms that have finished too, for as long as it holds any that has not. */
function teacherView(party: PartyState, { member }: Guest): PartyView['teacher'] {
  const { message, counts, isPaused } = party.lesson
  const rooms = classRooms(party)
  const isHeld = (room: Room): boolean => runningMatch(room)?.isPausedByLeader ?? false
  const own = member && runningMatch(member.room) ? member.room : null
  if (rooms.length === 0) return null
  return {
    message: message === null ? null : { id: counts.messages, text: message },
    paused: own ? own.number !== null && isHeld(own) : isPaused && rooms.some(isHeld),
  }
}

export function partyView(party: PartyState, guest: Guest, common: Common): PartyView {
  const { id, name, isTv, isMuted, removal, claim, isClaimRefused, member } = guest
  const seat = claimedSeat(claim)
  const claimEnded = isClaimRefused ? 'refused' : claim && !seat ? 'lapsed' : null
  return {
    you: { id, name, tv: isTv },
    house: party.rules,
    standing: { muted: isMuted, turnedOut: removal !== null, claims: seat?.name ?? null, claimEnded },
    notice: guest.notice,
    rooms: member ? [] : common.listing(),
    room: member && roomView(member),
    overview: guest.isOwner ? common.overview() : null,
    projection: guest.isOwnersTv && isTv && !member ? common.overview().class : null,
    teacher: teacherView(party, guest),
  }
}
