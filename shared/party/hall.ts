import { MAX_ROOMS, ROOM_CODE_LENGTH } from '../protocol/limits'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { below, pick, seededRandom } from '../random'
import { hasRoomFor, join } from './membership'
import { createRoom, runningMatch } from './room'
import type { Guest, House, Room } from './state'

/** Digits, because they read the same in every language and need no keyboard switch. */
function newCode({ rooms, venue }: House): string {
  const random = seededRandom(venue.secret())
  for (;;) {
    const code = Array.from({ length: ROOM_CODE_LENGTH }, () => below(random, 10)).join('')
    if (!rooms.has(code)) return code
  }
}

/** Null if the party has all the rooms it can hold. */
export function openRoom(house: House, isPrivate: boolean): Room | null {
  if (house.rooms.size >= MAX_ROOMS) return null
  const room = createRoom(house, newCode(house), isPrivate)
  house.rooms.set(room.code, room)
  return room
}

function joinNew(house: House, guest: Guest, isPrivate: boolean): Refusal | null {
  if (!house.rules.roomMaking && !guest.isOwner) return 'roomMakingOff'
  const room = openRoom(house, isPrivate)
  return room ? join(room, guest) : 'tooManyRooms'
}

/** A room about to start, else one in play, else a new one. */
function joinRandom(house: House, guest: Guest): Refusal | null {
  const open = [...house.rooms.values()].filter((room) => !room.settings.private && hasRoomFor(room, guest))
  if (open.length === 0) return joinNew(house, guest, false)
  const waiting = open.filter((room) => !runningMatch(room))
  return join(pick(seededRandom(house.venue.secret()), waiting.length > 0 ? waiting : open), guest)
}

export function enterRoom(
  house: House,
  guest: Guest,
  { event, data }: Message<'create room' | 'join room' | 'join random'>,
): Refusal | null {
  if (guest.member) return 'inRoom'
  if (guest.name === null && !guest.isTv) return 'needName'
  if (event === 'create room') return joinNew(house, guest, data.private)
  if (event === 'join random') return joinRandom(house, guest)
  const room = house.rooms.get(data.code)
  return room ? join(room, guest) : 'noSuchRoom'
}
