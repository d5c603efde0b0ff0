import type { Refusal } from '../protocol/refusal'
import { deadlineOf, runningMatch } from './room'
import type { Room, RoomMatch } from './state'

export function matchTime(match: RoomMatch, now: number): number {
  return (match.pausedAt ?? now) - match.pausedMs
}

/** What is left of the current step; a pause holds it still. */
export function remainingMs({ match }: Room, now: number): number | null {
  const deadline = match && deadlineOf(match)
  return match && deadline !== null ? Math.max(0, Math.round(deadline - matchTime(match, now))) : null
}

/** On the party's clock. */
export function matchDeadline({ match }: Room): number | null {
  if (match?.pausedAt !== null) return null
  const deadline = deadlineOf(match)
  return deadline === null ? null : deadline + match.pausedMs
}

export function setPaused(room: Room, paused: boolean, now: number): Refusal | null {
  const match = runningMatch(room)
  if (!match) return 'noGame'
  if (match.kind === 'race') return 'notInPreset'
  match.isPausedByLeader = paused
  // The leader need not wait for the last of those who lost their link.
  if (!paused && room.waitsUntil !== null) room.waitsUntil = now
  stopOrRunClock(room, now)
  return null
}

/** A race's clock runs on each racer's own screen, so only its wait for their last moves can stand still. */
export function stopOrRunClock(room: Room, now: number): void {
  const match = runningMatch(room)
  if (!match) return
  const canWait = match.kind !== 'race' || match.state.phase === 'waiting'
  if (match.isPausedByLeader || (canWait && room.waitsUntil !== null)) match.pausedAt ??= now
  else endPause(room, match, now)
}

/** A break does not count against anyone who is not back from it yet. */
export function restartAbsences({ members }: Room, now: number): void {
  for (const member of members) if (member.awaySince !== null) member.awaySince = now
}

export function endPause(room: Room, match: RoomMatch, now: number): void {
  if (match.pausedAt === null) return
  match.pausedMs += now - match.pausedAt
  match.pausedAt = null
  restartAbsences(room, now)
}
