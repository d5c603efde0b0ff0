import type { Notice } from '../protocol/events'
import { MAX_TVS_PER_ROOM } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { sendChatHistory } from './chat'
import { rarestColour } from './colours'
import { updateMatch } from './play'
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

/** Someone who is being moved brings along what they were in their last room. */
export function join(room: Room, guest: Guest, carried?: Member): Refusal | null {
  if (!hasRoomFor(room, guest)) return 'roomFull'
  const match = runningMatch(room)
  const colour = rarestColour(playersOf(room).map(({ player }) => player.colour))
  const member: Member = {
    guest,
    room,
    player: guest.isTv ? null : { colour, ready: guest.isComputer, seated: !match },
    wantsRematch: false,
    awaySince: carried?.awaySince ?? null,
    seen: match ? { match, cup: room.cup } : (carried?.seen ?? null),
    isInLobby: !match && (carried?.isInLobby ?? true),
  }
  room.members.push(member)
  if (member.player && mayLead(member)) room.leader ??= member
  guest.member = member
  guest.notice = null
  catchUp(member)
  return null
}

/** The longest in the room of those who are there to lead it. */
export function successor(room: Room): Member | undefined {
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
