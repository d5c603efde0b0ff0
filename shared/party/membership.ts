import type { Notice } from '../protocol/events'
import { AWAY_LIMIT_MS, LEADER_AWAY_LIMIT_MS, MAX_TVS_PER_ROOM, PAUSED_AWAY_LIMIT_MS } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { sendChatHistory } from './chat'
import { rarestColour } from './colours'
import { missedHandshake, updateMatch } from './play'
import { playersOf, runningMatch } from './room'
import { capacityOf } from './settings'
import type { Guest, Member, Room } from './state'
import { sendStreams } from './streams'

export function hasRoomFor(room: Room, guest: Guest): boolean {
  const players = playersOf(room).length
  return guest.isTv ? room.members.length - players < MAX_TVS_PER_ROOM : players < capacityOf(room.settings)
}

/** The streams that run beside the view, from their start. */
export function catchUp(member: Member): void {
  sendChatHistory(member)
  sendStreams(member)
}

const mayLead = ({ guest, room }: Member): boolean => !guest.isComputer && room.number === null

export function join(room: Room, guest: Guest): Refusal | null {
  if (!hasRoomFor(room, guest)) return 'roomFull'
  const isPlaying = runningMatch(room) !== null
  const colour = rarestColour(playersOf(room).map(({ player }) => player.colour))
  const player = guest.isTv ? null : { colour, ready: guest.isComputer, seated: !isPlaying }
  const member: Member = { guest, room, player, awaySince: null, sawMatch: isPlaying }
  room.members.push(member)
  if (player && mayLead(member)) room.leader ??= member
  guest.member = member
  guest.notice = null
  catchUp(member)
  return null
}

/** The longest in the room of those who are there to lead it. */
function successor(room: Room): Member | undefined {
  return playersOf(room).find((member) => mayLead(member) && member.awaySince === null)
}

export function leave(member: Member, reason: Notice['reason'] | null, now: number): void {
  const { room, guest } = member
  room.members = room.members.filter((other) => other !== member)
  if (room.leader === member) room.leader = successor(room) ?? playersOf(room).find(mayLead) ?? null
  guest.member = null
  guest.notice = reason && { reason, code: room.code }
  if (member.player?.seated) updateMatch(room, { type: 'departure', by: guest.id }, now)
}

export function markPresent(member: Member, now: number): void {
  member.awaySince = null
  if (missedHandshake(member)) updateMatch(member.room, { type: 'arrival', by: member.guest.id }, now)
}

function removalDeadline({ room, awaySince }: Member): number {
  const isPaused = (room.match?.pausedAt ?? null) !== null
  return (awaySince ?? Infinity) + (isPaused ? PAUSED_AWAY_LIMIT_MS : AWAY_LIMIT_MS)
}

function handoverDeadline(room: Room): number {
  return successor(room) ? (room.leader?.awaySince ?? Infinity) + LEADER_AWAY_LIMIT_MS : Infinity
}

/** When `settleAbsences` will next have something to do; Infinity if nobody is away. */
export function absenceDeadline(room: Room): number {
  return Math.min(handoverDeadline(room), ...room.members.map(removalDeadline))
}

export function settleAbsences(room: Room, now: number): void {
  const strictlyOut = room.settings.strict ? room.members.filter(missedHandshake) : []
  for (const member of strictlyOut) leave(member, 'strict', now)
  for (const member of room.members.filter((each) => removalDeadline(each) <= now)) leave(member, 'awayTooLong', now)
  // Computers do not play on with nobody there.
  if (room.members.every(({ guest }) => guest.isComputer)) for (const member of room.members) leave(member, null, now)
  if (handoverDeadline(room) <= now) room.leader = successor(room) ?? room.leader
}
