import { MAX_CLASS_ROOMS } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { groupOf, openRoom } from './hall'
import { hasRoomFor, join, leave } from './membership'
import { seatsFor } from './settings'
import { classRooms, guestOf, playersOf, runningMatch, type Guest, type Member, type PartyState } from './state'

/** Into their own group, or else the room with fewest players. Someone moved `from` a room keeps its last result. */
export function dealIn(party: PartyState, guest: Guest, from?: Member): Refusal | null {
  const rooms = classRooms(party).filter((room) => hasRoomFor(room, guest))
  const own = rooms.find((room) => room === groupOf(party, guest))
  const room = own ?? rooms.sort((a, b) => playersOf(a).length - playersOf(b).length)[0]
  return room ? join(room, guest, from) : 'roomFull'
}

const isPupil = ({ name, isOwner, connected, member }: Guest): boolean =>
  name !== null && !isOwner && (member ? member.room.number !== null : connected)

/** It moves as few people as it can, and none whom the teacher placed. */
function evenOut(party: PartyState, now: number): void {
  const isFree = ({ guest }: Member): boolean => !guest.computer && guest.connected && !guest.group?.isByHand
  for (;;) {
    const bySize = classRooms(party)
      .map(playersOf)
      .sort((a, b) => a.length - b.length)
    const [fewest = [], most = []] = [bySize[0], bySize.filter((players) => players.some(isFree)).at(-1)]
    const latest = most.filter(isFree).at(-1)
    if (!latest || most.length - fewest.length < 2) return
    leave(latest, null, now)
    latest.guest.group = null
    dealIn(party, latest.guest, latest)
  }
}

/** Opens or closes rooms until there are `count`, then evens them out. */
export function arrange(party: PartyState, count: number, now: number): Refusal | null {
  if (classRooms(party).some(runningMatch)) return 'gameRunning'
  const closing = classRooms(party).slice(count)
  const moved = new Map(closing.flatMap(({ members }) => members.map((member) => [member.guest, member])))
  for (const member of moved.values()) leave(member, null, now)
  for (const { code } of closing) party.rooms.delete(code)
  for (let number = classRooms(party).length + 1; number <= count; number++) {
    const room = openRoom(party, false)
    if (room) Object.assign(room, { number, settings: party.classSettings })
  }
  if (count === 0) return null

  for (const guest of party.guests.values()) {
    const from = moved.get(guest)
    if (guest.name === null || guest.isOwner || guest.member || !(guest.connected || from)) continue
    dealIn(party, guest, from)
  }
  evenOut(party, now)
  return null
}

/** Groups of at most that size, unless that would leave some too small to play. */
export function roomsFor(party: PartyState, size: number): number {
  const { least, most } = seatsFor(party.catalog, party.classSettings)
  const pupils = [...party.guests.values()].filter(isPupil).length
  const count = Math.min(Math.ceil(pupils / Math.min(size, most)), Math.floor(pupils / least))
  return Math.max(1, Math.min(MAX_CLASS_ROOMS, count))
}

/** For a pupil who has just come. Groups that are set by size get another room when they need one. */
export function welcome(party: PartyState, guest: Guest, now: number): Refusal | null {
  const { groupSize } = party.lesson
  const count = groupSize === null ? 0 : roomsFor(party, groupSize)
  if (count > classRooms(party).length) arrange(party, count, now)
  return guest.member ? null : dealIn(party, guest)
}

export function move(party: PartyState, guestId: string, code: string, now: number): Refusal | null {
  const [guest, room] = [guestOf(party, guestId), classRooms(party).find((each) => each.code === code)]
  if (!room) return 'noSuchRoom'
  if (!guest || guest.name === null || guest.isOwner || !(guest.member ?? guest.connected)) return 'noSuchPlayer'
  const from = guest.member ?? undefined
  if (from?.room !== room) {
    if (!hasRoomFor(room, guest)) return 'roomFull'
    if (from) leave(from, null, now)
    // A game that goes on without them is not theirs to watch.
    join(room, guest, from && runningMatch(from.room) ? { ...from, seen: null, isInLobby: true } : from)
  }
  guest.group = { code, isByHand: true }
  return null
}
