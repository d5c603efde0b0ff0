import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { leave } from './membership'
import { holyMolyOf } from './room'
import type { Guest, House } from './state'

/** Wherever the old name still shows in their room. */
function rename(house: House, guest: Guest, name: string): Refusal | null {
  if (guest.isTv) return 'noSuchPlayer'
  const refusal = house.guests.giveName(guest, name)
  if (refusal) return refusal
  guest.isNameFixed = true
  const room = guest.member?.room
  const seats = [
    ...(holyMolyOf(room?.match ?? null)?.players ?? []),
    ...(room?.match?.kind === 'race' ? room.match.state.racers : []),
    ...(room?.cup?.played.flatMap(({ players }) => players) ?? []),
  ]
  for (const seat of seats) if (seat.id === guest.id) seat.name = name
  for (const { line } of room?.chat ?? []) if (line.by === guest.id) line.name = name
  return null
}

function turnOut(guest: Guest, now: number): void {
  if (guest.member) leave(guest.member, null, now)
  Object.assign(guest, { name: null, isTv: false, isTurnedOut: true, claim: null })
}

/** The claimant's token opens the seat from now on, and their client comes back with it by itself. */
function giveSeat(house: House, claimant: Guest): Refusal | null {
  const seat = claimant.claim
  if (!seat?.member || seat.connected || claimant.member) return 'noSeatToClaim'
  house.guests.handOver(seat, claimant)
  house.venue.reconnect(claimant.id)
  return null
}

/** What the owner may do about one guest. */
export function manage(house: House, order: Message<'manage'>['data'], now: number): Refusal | null {
  const guest = [...house.guests.all()].find(({ id, isOwner }) => id === order.guestId && !isOwner)
  if (!guest) return 'noSuchPlayer'
  if (order.action === 'rename') return rename(house, guest, order.name)
  if (order.action === 'give seat') return giveSeat(house, guest)
  if (order.action === 'refuse seat') guest.claim = null
  else if (order.action === 'remove') turnOut(guest, now)
  else guest.isMuted = order.action === 'mute'
  return null
}

/** Asks the owner for a seat whose player is away. Only they can tell whether it is the same person. */
export function claimSeat(house: House, guest: Guest, name: string): Refusal | null {
  if (guest.member) return 'inRoom'
  const seat = house.guests.namesakes(guest, name).find(({ member, connected }) => member && !connected)
  if (!seat || seat.isOwner) return 'noSeatToClaim'
  guest.claim = seat
  return null
}
