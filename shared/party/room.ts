import { holyMoly } from '../games/holymoly/rules'
import { defaultSettings, PRESETS, type HolyMolySettings } from '../games/holymoly/settings'
import type { HostEvents } from '../protocol/events'
import type { Member, Room, RoomMatch, Venue } from './state'

export function createRoom(venue: Venue, code: string, isPrivate: boolean): Room {
  const settings = { private: isPrivate, strict: false, holymoly: defaultSettings() }
  return { venue, code, number: null, settings, members: [], leader: null, chat: [], match: null }
}

export type PlayerMember = Member & { player: NonNullable<Member['player']> }

/** Everyone but the TVs. */
export function playersOf(room: Room): PlayerMember[] {
  return room.members.filter((member): member is PlayerMember => member.player !== null)
}

export function seatsOf(room: Room): PlayerMember[] {
  return playersOf(room).filter((member) => member.player.seated)
}

export function capacityOf(room: Room): number {
  return PRESETS[room.settings.holymoly.preset].maxPlayers
}

export function isOverfull(room: Room, { preset }: HolyMolySettings): boolean {
  return playersOf(room).length > PRESETS[preset].maxPlayers
}

export function runningMatch(room: Room): RoomMatch | null {
  return room.match && holyMoly.deadline(room.match.state) !== null ? room.match : null
}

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
