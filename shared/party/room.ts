import { holyMoly } from '../games/holymoly/rules'
import type { HolyMolyState } from '../games/holymoly/state'
import type { HostEvents } from '../protocol/events'
import { race } from '../race/rules'
import type { Seat } from './match'
import { capacityOf, defaultRoomSettings, type RoomSettings } from './settings'
import type { Game, House, Member, Room, RoomMatch } from './state'

export function createRoom({ venue, usedWordIds }: House, code: string, isPrivate: boolean): Room {
  const settings = { ...defaultRoomSettings(), private: isPrivate }
  return {
    venue,
    usedWordIds,
    code,
    number: null,
    settings,
    members: [],
    leader: null,
    chat: [],
    match: null,
    cup: null,
    waitsUntil: null,
  }
}

export type PlayerMember = Member & { player: NonNullable<Member['player']> }

/** Everyone but the TVs. */
export function playersOf(room: Room): PlayerMember[] {
  return room.members.filter((member): member is PlayerMember => member.player !== null)
}

export function seatsOf(room: Room): PlayerMember[] {
  return playersOf(room).filter((member) => member.player.seated)
}

/** The seats, as a match knows them. */
export function lineUp(room: Room): Seat[] {
  return seatsOf(room).map(({ guest, player }) => ({
    id: guest.id,
    name: guest.name ?? '',
    colour: player.colour,
    ...(guest.isComputer && { computer: true }),
    ...(guest.isOwner && { owner: true }),
  }))
}

export function isOverfull(room: Room, settings: RoomSettings): boolean {
  return playersOf(room).length > capacityOf(settings)
}

/** On the match's own clock. Null once it is over. */
export function deadlineOf({ kind, state }: Game): number | null {
  if (kind === 'interval') return state.endsAt
  return kind === 'race' ? race.deadline(state) : holyMoly.deadline(state)
}

export function runningMatch(room: Room): RoomMatch | null {
  return room.match && deadlineOf(room.match) !== null ? room.match : null
}

export const holyMolyOf = (match: RoomMatch | null): HolyMolyState | null =>
  match?.kind === 'holymoly' ? match.state : null

/** The owner keeps every control on their TV. */
export function canLead(member: Member): boolean {
  return member === member.room.leader || (member.guest.isOwner && member.guest.isTv)
}

export function tell<Event extends keyof HostEvents>(
  members: readonly Member[],
  event: Event,
  payload: HostEvents[Event],
): void {
  const guestIds = members.map((member) => member.guest.id)
  members[0]?.room.venue.send(guestIds, event, payload)
}
