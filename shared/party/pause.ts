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
  if (paused) match.pausedAt ??= now
  else endPause(room, match, now)
  return null
}

export function endPause(room: Room, match: RoomMatch, now: number): void {
  if (match.pausedAt === null) return
  match.pausedMs += now - match.pausedAt
  match.pausedAt = null
  // The break does not count against anyone who is not back from it yet.
  for (const member of room.members) if (member.awaySince !== null) member.awaySince = now
}
