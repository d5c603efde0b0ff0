import type { Colour } from '../colours'
import type { RoomSettings } from '../protocol/events'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { bookingsOf, capacityOf, changedRoomSettings, gameOf, roundOf, seatsFor } from './settings'
import { canLead, playersOf, runningMatch, type Member, type Room } from './state'

/** A class's rooms play only what suits a class. */
export function settingsRefusal(room: Room, settings: RoomSettings | null): Refusal | null {
  const { catalog } = room.party
  if (runningMatch(room)) return 'gameRunning'
  if (!settings) return 'malformed'
  if (room.number !== null && !gameOf(catalog, settings.play)?.spec.suitsClass) return 'notInPreset'
  return playersOf(room).length > capacityOf(seatsFor(catalog, settings)) ? 'tooManyPlayers' : null
}

export function changeSettings(room: Room, change: Partial<RoomSettings>): Refusal | null {
  const { catalog } = room.party
  const settings = changedRoomSettings(catalog, room.settings, change)
  const refusal = settingsRefusal(room, settings)
  if (refusal || !settings) return refusal
  const gamesIn = (each: RoomSettings): string =>
    bookingsOf(catalog, each)
      .map((booking) => roundOf(booking).game)
      .join()
  const isOtherGame = gamesIn(settings) !== gamesIn(room.settings)
  for (const { seat, wantsRematch } of playersOf(room)) if (isOtherGame && wantsRematch) seat.ready = false
  for (const member of room.members) member.isInLobby = true
  room.settings = settings
  return null
}

/** From a result to the lobby. The room follows its leader. */
export function returnToLobby(member: Member): Refusal | null {
  if (runningMatch(member.room)) return 'gameRunning'
  for (const each of canLead(member) ? member.room.members : [member]) each.isInLobby = true
  return null
}

export function changeSeat(member: Member, change: { colour?: Colour; ready?: boolean }): Refusal | null {
  const { room, seat } = member
  if (!seat) return 'notSeated'
  if (runningMatch(room)) return 'gameRunning'
  if (playersOf(room).some((other) => other !== member && other.seat.colour === change.colour)) return 'colourTaken'
  Object.assign(seat, change, change.ready && { isOut: false })
  if (change.ready !== undefined) member.wantsRematch = !member.isInLobby
  return null
}

/** For themselves or, by whoever leads, for another. In a class it is the teacher's to say. */
export function sitOut(
  member: Member,
  { out, playerId = member.guest.id }: Message<'sit out'>['data'],
): Refusal | null {
  const { room, guest } = member
  const isOwn = playerId === guest.id
  const { seat } = playersOf(room).find((each) => each.guest.id === playerId && !each.guest.computer) ?? {}
  if (!canLead(member) && (!isOwn || room.number !== null)) return 'notLeader'
  if (!seat) return isOwn ? 'notSeated' : 'noSuchPlayer'
  if (out && runningMatch(room)) return 'gameRunning'
  Object.assign(seat, { isOut: out }, out && { ready: false })
  return null
}

/** A guest's vote on what to play next. The leader still chooses. */
export function wishFor({ room, seat }: Member, play: string | null): Refusal | null {
  if (!seat) return 'notSeated'
  if (runningMatch(room)) return 'gameRunning'
  if (play !== null && play !== 'cup' && !gameOf(room.party.catalog, play)) return 'noSuchChoice'
  seat.wish = play ?? undefined
  return null
}

export function setStrength(room: Room, { playerId, strength }: Message<'strength'>['data']): Refusal | null {
  const computer = room.members.find(({ guest }) => guest.id === playerId)?.guest.computer
  if (runningMatch(room)) return 'gameRunning'
  if (!computer) return 'noSuchPlayer'
  computer.strength = strength
  return null
}
