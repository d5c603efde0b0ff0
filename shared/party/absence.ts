import { AWAY_LIMIT_MS, PAUSED_AWAY_LIMIT_MS, REGROUP_MS } from '../protocol/limits'
import { handoverDeadline, settleLeader } from './leader'
import { restartAbsences, setPresence, stopOrRunClock, updateMatch } from './match'
import { leave } from './membership'
import { runningMatch, seatedIn, type Member, type Room } from './state'

const peopleOf = (room: Room): Member[] => seatedIn(room).filter(({ guest, seat }) => !guest.computer && !seat.isOut)

const isMarkedAway = ({ room, seen }: Member): boolean =>
  seen?.match === runningMatch(room) && seen.player?.presence === 'away'

const isOnBreak = ({ match, waitsUntil }: Room): boolean => waitsUntil !== null || (match?.pausedAt ?? null) !== null

const isHeard = ({ guest }: Member): boolean => guest.connected && guest.silentSince === null

/** The owner's own screen needs no Wi-Fi. */
const phonesOf = (room: Room): Member[] => peopleOf(room).filter(({ guest }) => !guest.isOwner)

/** Everyone gone at once is the network's fault. One person gone from an empty lobby has only closed the page. */
function isDeserted(room: Room): boolean {
  const [people, phones] = [peopleOf(room), phonesOf(room)]
  const hasLostWiFi = phones.length > 1 && phones.every(({ guest }) => guest.silentSince !== null) && !room.hasGoneOn
  return hasLostWiFi || (people.length > (runningMatch(room) ? 0 : 1) && !people.some(isHeard))
}

export function markPresent(member: Member, now: number): void {
  member.awaySince = null
  setPresence(member, 'here', now)
}

function removalDeadline({ room, seat, awaySince }: Member): number {
  return (awaySince ?? Infinity) + (isOnBreak(room) || seat?.isOut ? PAUSED_AWAY_LIMIT_MS : AWAY_LIMIT_MS)
}

/** When `settleAbsences` will next have something to do; Infinity if nobody is away. */
export function absenceDeadline(room: Room): number {
  return Math.min(room.waitsUntil ?? Infinity, handoverDeadline(room), ...room.members.map(removalDeadline))
}

/** A room with nobody connected waits. It goes on when all are back, or a moment after the first is. */
function settleWait(room: Room, now: number): void {
  const { waitsUntil } = room
  const isWaitOver = waitsUntil !== null && (waitsUntil <= now || peopleOf(room).every(isHeard))
  if (phonesOf(room).some(isHeard)) room.hasGoneOn = false
  if (isDeserted(room)) room.waitsUntil = Infinity
  else if (waitsUntil !== null) room.waitsUntil = isWaitOver ? null : Math.min(waitsUntil, now + REGROUP_MS)
  const lastHeard = phonesOf(room).map(({ guest }) => guest.silentSince ?? now)
  stopOrRunClock(room, now, lastHeard.length > 0 ? Math.max(...lastHeard) : now)
  if (waitsUntil === null || room.waitsUntil !== null) return
  restartAbsences(room, now)
  updateMatch(room, { type: 'regroup' }, now)
}

function removeOverdue(room: Room, now: number): void {
  const people = peopleOf(room)
  const overdue = room.members.filter((member) => removalDeadline(member) <= now)
  const isOverdue = (member: Member): boolean => overdue.includes(member)
  const isAbandoned = people.some(isOverdue) && (room.waitsUntil === Infinity || people.every(isOverdue))
  // On its scores, or the last to be removed would win it.
  if (isAbandoned) updateMatch(room, { type: 'stop' }, now)
  for (const member of new Set([...overdue, ...(isAbandoned ? people : [])])) leave(member, 'awayTooLong', now)
}

export function settleAbsences(room: Room, now: number): void {
  settleWait(room, now)
  const isStrict = room.settings.strict && room.waitsUntil === null && !peopleOf(room).every(isMarkedAway)
  for (const member of isStrict ? room.members.filter(isMarkedAway) : []) leave(member, 'strict', now)
  removeOverdue(room, now)
  // Computers do not play on with nobody there.
  if (room.members.every(({ guest }) => guest.computer)) for (const member of room.members) leave(member, null, now)
  settleWait(room, now)
  settleLeader(room, now)
}
