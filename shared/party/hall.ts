import { MAX_ROOMS, ROOM_CODE_LENGTH } from '../protocol/limits'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { below, pick, seededRandom } from '../random'
import { hasRoomFor, join } from './membership'
import { defaultRoomSettings } from './settings'
import { runningMatch, type Guest, type PartyState, type Room } from './state'

/** Digits, because they read the same in every language and need no keyboard switch. */
function newCode({ rooms, env }: PartyState): string {
  const random = seededRandom(env.secret())
  for (;;) {
    const code = Array.from({ length: ROOM_CODE_LENGTH }, () => below(random, 10)).join('')
    if (!rooms.has(code)) return code
  }
}

/** Null if the party has all the rooms it can hold. */
export function openRoom(party: PartyState, isPrivate: boolean): Room | null {
  if (party.rooms.size >= MAX_ROOMS) return null
  const settings = { ...defaultRoomSettings(party.catalog), private: isPrivate }
  const empty = {
    members: [],
    leader: null,
    appointed: null,
    chat: [],
    match: null,
    cup: null,
    waitsUntil: null,
    hasGoneOn: false,
  }
  const room = { party, code: newCode(party), number: null, settings, ...empty }
  party.rooms.set(room.code, room)
  return room
}

/** A pupil's own room, while their class has it. */
export function groupOf({ rooms }: PartyState, { group, isOwner }: Guest): Room | undefined {
  const room = isOwner ? undefined : rooms.get(group?.code ?? '')
  return room?.number === null ? undefined : room
}

function joinNew(party: PartyState, guest: Guest, isPrivate: boolean): Refusal | null {
  if (!party.rules.roomMaking && !guest.isOwner) return 'roomMakingOff'
  const room = openRoom(party, isPrivate)
  return room ? join(room, guest) : 'tooManyRooms'
}

/** A room about to start, else one in play, else a new one. */
function joinRandom(party: PartyState, guest: Guest): Refusal | null {
  const open = [...party.rooms.values()].filter((room) => !room.settings.private && hasRoomFor(room, guest))
  if (open.length === 0) return joinNew(party, guest, false)
  const waiting = open.filter((room) => !runningMatch(room))
  return join(pick(seededRandom(party.env.secret()), waiting.length > 0 ? waiting : open), guest)
}

export function enterRoom(
  party: PartyState,
  guest: Guest,
  { event, data }: Message<'create room' | 'join room' | 'join random'>,
): Refusal | null {
  if (guest.member) return 'inRoom'
  if (guest.name === null && !guest.isTv) return 'needName'
  if (event === 'create room') return joinNew(party, guest, data.private)
  if (event === 'join random') return groupOf(party, guest) ? 'keptInGroup' : joinRandom(party, guest)
  const room = party.rooms.get(data.code)
  const own = groupOf(party, guest)
  if (room && own && room !== own && (room.number !== null || !party.rules.roomMaking)) return 'keptInGroup'
  return room ? join(room, guest) : 'noSuchRoom'
}
