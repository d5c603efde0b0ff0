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
import { hasClass, playersOf, runningMatch, type Guest, type Member, type PartyState, type Room } from './state'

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

/** Someone who is being moved brings along what they were in their last room. */
export function join(room: Room, guest: Guest, carried?: Member): Refusal | null {
  if (!hasRoomFor(room, guest)) return 'roomFull'
  const match = runningMatch(room)
  const colour = rarestColour(playersOf(room).map(({ seat }) => seat.colour))
  const member: Member = {
    guest,
    room,
    seat: guest.isTv ? null : { colour, ready: guest.computer !== null, seated: !match, isOut: carried?.seat?.isOut },
    wantsRematch: false,
    awaySince: carried?.awaySince ?? null,
    seen: match ? { match, cup: room.cup, player: null } : (carried?.seen ?? null),
    isInLobby: !match && (carried?.isInLobby ?? true),
  }
  room.members.push(member)
  if (member.seat && room.number !== null && guest.group?.code !== room.code)
    guest.group = { code: room.code, isByHand: false }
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

/** The owner's second screen goes to their room, or back to their class. It gives the rooms that it went between. */
export function followOwner(party: PartyState, now: number): Room[] {
  const guests = [...party.guests.values()]
  const tv = guests.find(({ isOwnersTv, isTv, connected }) => isOwnersTv && isTv && connected)
  const [from, to] = [tv?.member?.room, guests.find(({ isOwner }) => isOwner)?.member?.room]
  if (!tv || from === to || !(to ?? hasClass(party))) return []
  if (tv.member) leave(tv.member, null, now)
  if (to) join(to, tv)
  return [from, to].filter((room) => room !== undefined)
}

export function leave(member: Member, reason: Notice['reason'] | null, now: number): void {
  const { room, guest } = member
  room.members = room.members.filter((other) => other !== member)
  if (room.leader === member) room.leader = null
  guest.member = null
  guest.notice = reason && { reason, code: room.code }
  setPresence(member, 'left', now)
}
