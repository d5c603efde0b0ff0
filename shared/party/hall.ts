import { MAX_ROOMS, ROOM_CODE_LENGTH } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { below, pick, seededRandom } from '../random'
import { hasRoomFor, join } from './membership'
import { createRoom, runningMatch } from './room'
import type { Guest, Room, Venue } from './state'
import type { Message } from '../protocol/messages'

/** A party's rooms, by code. */
export type Rooms = Map<string, Room>

/** Digits, because they read the same in every language and need no keyboard switch. */
function newCode(rooms: Rooms, venue: Venue): string {
  const random = seededRandom(venue.secret())
  for (;;) {
    const code = Array.from({ length: ROOM_CODE_LENGTH }, () => below(random, 10)).join('')
    if (!rooms.has(code)) return code
  }
}

function openRoom(rooms: Rooms, venue: Venue, guest: Guest, isPrivate: boolean): Refusal | null {
  if (rooms.size >= MAX_ROOMS) return 'tooManyRooms'
  const room = createRoom(venue, newCode(rooms, venue), isPrivate)
  rooms.set(room.code, room)
  return join(room, guest)
}

/** A room about to start, else one in play, else a new one. */
function joinRandom(rooms: Rooms, venue: Venue, guest: Guest): Refusal | null {
  const open = [...rooms.values()].filter((room) => !room.settings.private && hasRoomFor(room, guest))
  if (open.length === 0) return openRoom(rooms, venue, guest, false)
  const waiting = open.filter((room) => !runningMatch(room))
  return join(pick(seededRandom(venue.secret()), waiting.length > 0 ? waiting : open), guest)
}

export function enterRoom(
  rooms: Rooms,
  venue: Venue,
  guest: Guest,
  { event, data }: Message<'create room' | 'join room' | 'join random'>,
): Refusal | null {
  if (guest.member) return 'inRoom'
  if (guest.name === null && !guest.isTv) return 'needName'
  if (event === 'create room') return openRoom(rooms, venue, guest, data.private)
  if (event === 'join random') return joinRandom(rooms, venue, guest)
  const room = rooms.get(data.code)
  return room ? join(room, guest) : 'noSuchRoom'
}
