import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { sendChatHistory } from './chat'
import { claimedSeat } from './guests'
import type { Seat } from './match'
import { catchUp, join, leave } from './membership'
import { updateMatch } from './play'
import { holyMolyOf } from './room'
import type { Guest, House, Room } from './state'

/** Every place where a room's matches, running or ended, keep a player's name. */
function seatsIn(room: Room): Pick<Seat, 'id' | 'name'>[] {
  return [room, ...room.members.flatMap(({ seen }) => seen ?? [])].flatMap(({ match, cup }) => [
    ...(holyMolyOf(match)?.players ?? []),
    ...(match?.kind === 'race' ? match.state.racers : []),
    ...(cup?.played.flatMap(({ players }) => players) ?? []),
  ])
}

/** Wherever the old name still shows, in any room, and in all that this party has stored. */
function rename(house: House, guest: Guest, name: string): Refusal | null {
  if (guest.isTv || guest.removal) return 'noSuchPlayer'
  const refusal = house.guests.giveName(guest, name)
  if (refusal) return refusal
  guest.isNameFixed = true
  for (const room of house.rooms.values()) {
    for (const seat of seatsIn(room)) if (seat.id === guest.id) seat.name = name
    const written = room.chat.filter(({ line }) => line.by === guest.id)
    for (const { line } of written) line.name = name
    if (written.length > 0) room.members.forEach(sendChatHistory)
  }
  house.venue.recordName(guest.id, name)
  return null
}

function tellMatch({ id, member }: Guest, isMuted: boolean, now: number): void {
  if (member) updateMatch(member.room, { type: 'mute', by: id, isMuted }, now)
}

function turnOut(guest: Guest, now: number): void {
  const { name, isTv, member } = guest
  // What they have typed already is not shown after them.
  tellMatch(guest, true, now)
  if (member) leave(member, null, now)
  guest.removal ??= { name, isTv, roomCode: member?.room.code ?? null }
  Object.assign(guest, { name: null, isTv: false, claim: null })
}

/** Undoes a removal as far as it can be: their name if it is still free, their room, and their seat in its match. */
function readmit(house: House, guest: Guest, now: number): Refusal | null {
  const { removal } = guest
  if (!removal) return 'noSuchPlayer'
  Object.assign(guest, { removal: null, isReadmitted: true, isTv: removal.isTv })
  if (removal.name !== null && house.guests.giveName(guest, removal.name)) guest.isNameFixed = false
  const room = house.rooms.get(removal.roomCode ?? '')
  if (room && (guest.name !== null || guest.isTv)) join(room, guest)
  const { member } = guest
  if (!member) return null
  if (!guest.connected) member.awaySince = now
  if (member.player && updateMatch(member.room, { type: 'readmission', by: guest.id }, now) === null) {
    member.player.seated = true
    tellMatch(guest, guest.isMuted, now)
    catchUp(member)
  }
  return null
}

/** The claimant's token opens the seat from now on, and their client comes back with it by itself. */
function giveSeat(house: House, claimant: Guest): Refusal | null {
  const seat = claimedSeat(claimant.claim)
  if (!seat || claimant.member) return 'noSeatToClaim'
  house.guests.handOver(seat, claimant)
  house.venue.reconnect(claimant.id)
  return null
}

/** What the owner may do about one guest. */
export function manage(house: House, order: Message<'manage'>['data'], now: number): Refusal | null {
  const guest = [...house.guests.all()].find(({ id, isOwner }) => id === order.guestId && !isOwner)
  if (!guest) return 'noSuchPlayer'
  switch (order.action) {
    case 'rename':
      return rename(house, guest, order.name)
    case 'give seat':
      return giveSeat(house, guest)
    case 'readmit':
      return readmit(house, guest, now)
    case 'refuse seat':
      Object.assign(guest, { claim: null, isClaimRefused: guest.claim !== null })
      return null
    case 'remove':
      turnOut(guest, now)
      return null
    case 'mute':
    case 'unmute':
      guest.isMuted = order.action === 'mute'
      tellMatch(guest, guest.isMuted, now)
      return null
  }
}

/** Asks the owner for a seat whose player is away. Only they can tell whether it is the same person. */
export function claimSeat(house: House, guest: Guest, name: string): Refusal | null {
  if (guest.member) return 'inRoom'
  const seat = house.guests.namesakes(guest, name).find(claimedSeat)
  if (!seat || seat.isOwner) return 'noSeatToClaim'
  Object.assign(guest, { claim: seat, isClaimRefused: false })
  return null
}
