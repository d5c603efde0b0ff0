import { rarestColour } from '../colours'
import type { Notice } from '../protocol/events'
import { MAX_TVS_PER_ROOM } from '../protocol/limits'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { sendChatHistory } from './chat'
import { catchUpOnFaces, sendFaces } from './faces'
import { computerName, newGuest } from './guests'
import { setPresence } from './match'
import { capacityOf, seatsFor } from './settings'
import { sendStreams } from './start'
import { playersOf, runningMatch, type Guest, type Member, type Room } from './state'

export function hasRoomFor(room: Room, guest: Guest): boolean {
  const players = playersOf(room).length
  return guest.isTv
    ? room.members.length - players < MAX_TVS_PER_ROOM
    : players < capacityOf(seatsFor(room.party.catalog, room.settings))
}

/** The streams that run beside the view, from their start. */
export function catchUp(member: Member): void {
  sendChatHistory(member)
  catchUpOnFaces(member)
  sendStreams(member)
}

const mayLead = ({ guest, room }: Member): boolean => !guest.computer && room.number === null

/** Someone who is being moved brings along what they were in their last room. */
export function join(room: Room, guest: Guest, carried?: Member): Refusal | null {
  if (!hasRoomFor(room, guest)) return 'roomFull'
  const match = runningMatch(room)
  const colour = rarestColour(playersOf(room).map(({ seat }) => seat.colour))
  const member: Member = {
    guest,
    room,
    seat: guest.isTv ? null : { colour, ready: guest.computer !== null, seated: !match },
    wantsRematch: false,
    awaySince: carried?.awaySince ?? null,
    seen: match ? { match, cup: room.cup, player: null } : (carried?.seen ?? null),
    isInLobby: !match && (carried?.isInLobby ?? true),
  }
  room.members.push(member)
  if (member.seat && mayLead(member)) room.leader ??= member
  guest.member = member
  guest.notice = null
  catchUp(member)
  sendFaces(room.members.slice(0, -1), [member])
  return null
}

export function addComputer(room: Room, { language, strength }: Message<'add computer'>['data']): Refusal | null {
  if (runningMatch(room)) return 'gameRunning'
  const isFull = playersOf(room).length >= seatsFor(room.party.catalog, room.settings).most
  if (isFull) return 'roomFull'
  let number = 1
  while (room.members.some(({ guest }) => guest.name === computerName(language, number))) number++
  const own = { name: computerName(language, number), language, computer: { player: null, strength }, connected: true }
  return join(room, { ...newGuest(`c${++room.party.arrivals}`), ...own })
}

/** The longest in the room of those who are there to lead it. */
export function successor(room: Room): Member | undefined {
  return playersOf(room).find((member) => mayLead(member) && member.awaySince === null)
}

/** The owner's second screen joins their room, whatever the party's lock. */
export function showOnTv(tv: Guest, room: Room, now: number): void {
  Object.assign(tv, { name: null, isTv: true, removal: null })
  if (tv.member?.room === room) return
  if (tv.member) leave(tv.member, null, now)
  join(room, tv)
  if (tv.member && !tv.connected) tv.member.awaySince = now
}

export function leave(member: Member, reason: Notice['reason'] | null, now: number): void {
  const { room, guest } = member
  room.members = room.members.filter((other) => other !== member)
  if (room.leader === member) room.leader = successor(room) ?? playersOf(room).find(mayLead) ?? null
  guest.member = null
  guest.notice = reason && { reason, code: room.code }
  setPresence(member, 'left', now)
}
