import { LEADER_AWAY_LIMIT_MS } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { playersOf, type Member, type Room } from './state'

const candidatesIn = (room: Room): Member[] =>
  room.number === null ? playersOf(room).filter(({ guest }) => !guest.computer) : []

const isThere = ({ awaySince }: Member): boolean => awaySince === null

/** Once the owner has chosen, the lead falls to them and not to whoever sat down first. */
const fallsToOwner = ({ appointed, members }: Room): boolean =>
  appointed !== null && (appointed.guestId === null || members.some(({ guest }) => guest.isOwner))

/** Being the first to return from a lost network does not make a leader. */
export function handoverDeadline(room: Room): number {
  const isRegrouping = (room.waitsUntil ?? Infinity) < Infinity
  const hasHeir = fallsToOwner(room) || candidatesIn(room).some(isThere)
  return hasHeir && !isRegrouping ? (room.leader?.awaySince ?? Infinity) + LEADER_AWAY_LIMIT_MS : Infinity
}

/** The owner's choice leads whenever they are there. Otherwise it is whoever has been in the room longest. */
export function settleLeader(room: Room, now: number): void {
  const candidates = candidatesIn(room)
  const chosen = candidates.find((member) => member.guest.id === room.appointed?.guestId && isThere(member))
  if (chosen ?? room.appointed?.guestId === null) room.leader = chosen ?? null
  else if (room.leader === null || handoverDeadline(room) <= now)
    room.leader = fallsToOwner(room) ? null : (candidates.find(isThere) ?? candidates[0] ?? null)
}

export function appoint(room: Room, playerId: string | null): Refusal | null {
  const leader = candidatesIn(room).find(({ guest }) => guest.id === playerId) ?? null
  if (room.number !== null) return 'notInPreset'
  if (playerId !== null && !leader) return 'noSuchPlayer'
  Object.assign(room, { leader, appointed: { guestId: playerId } })
  return null
}
