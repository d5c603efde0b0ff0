import { isDecided } from '../games/holymoly/outcome'
import { holyMoly, picturesOf, startHolyMoly } from '../games/holymoly/rules'
import { matchResult } from '../games/holymoly/scoring'
import type { Command, HolyMolyEvent } from '../games/holymoly/state'
import type { Refusal } from '../protocol/refusal'
import { sendChatHistory } from './chat'
import type { MatchInput } from './match'
import { playersOf, runningMatch, seatsOf, tell } from './room'
import type { Member, Room, RoomMatch } from './state'

function matchTime(match: RoomMatch, now: number): number {
  return (match.pausedAt ?? now) - match.pausedMs
}

/** What is left of the current step; a pause holds it still. */
export function remainingMs(room: Room, now: number): number | null {
  const deadline = room.match && holyMoly.deadline(room.match.state)
  return room.match && deadline !== null ? Math.max(0, Math.round(deadline - matchTime(room.match, now))) : null
}

/** On the party's clock. */
export function matchDeadline({ match }: Room): number | null {
  if (match?.pausedAt !== null) return null
  const deadline = holyMoly.deadline(match.state)
  return deadline === null ? null : deadline + match.pausedMs
}

export function sendPictures(member: Member): void {
  if (member.room.match && member.sawMatch) tell([member], 'pictures', picturesOf(member.room.match.state))
}

export function startMatch(room: Room, usedWordIds: Set<string>, now: number): void {
  const seats = seatsOf(room).map(({ guest, player }) => ({
    id: guest.id,
    name: guest.name ?? '',
    colour: player.colour,
    ...(guest.isComputer && { computer: true as const }),
    ...(guest.isOwner && { owner: true as const }),
  }))
  const state = startHolyMoly(
    { seats, settings: room.settings.holymoly, packs: room.venue.packs(), seed: room.venue.secret(), usedWordIds },
    now,
  )
  room.match = { id: room.venue.secret(), state, pausedAt: null, pausedMs: 0 }
  for (const member of room.members) member.sawMatch = true
  tell(room.members, 'pictures', picturesOf(state))
}

export function setPaused(room: Room, paused: boolean, now: number): Refusal | null {
  const match = runningMatch(room)
  if (!match) return 'noGame'
  if (paused) match.pausedAt ??= now
  else endPause(room, match, now)
  return null
}

function endPause(room: Room, match: RoomMatch, now: number): void {
  if (match.pausedAt === null) return
  match.pausedMs += now - match.pausedAt
  match.pausedAt = null
  // The break does not count against anyone who is not back from it yet.
  for (const member of room.members) if (member.awaySince !== null) member.awaySince = now
}

function finishMatch(room: Room, match: RoomMatch, now: number): void {
  const { state, id } = match
  if (state.phase.name !== 'over') return
  endPause(room, match, now)
  const result = matchResult(state, state.phase.ending)
  if (isDecided(result)) room.venue.record({ id, result, pictures: state.finished.map(({ strokes }) => strokes) })
  for (const member of playersOf(room)) {
    const cameLate = !member.player.seated
    member.player.ready = member.guest.isComputer
    member.player.seated = true
    if (cameLate) sendChatHistory(member)
  }
}

function announce(room: Room, match: RoomMatch, event: HolyMolyEvent, now: number): void {
  switch (event.type) {
    case 'ink':
      return tell(
        room.members.filter(({ guest }) => guest.id !== event.by),
        'draw',
        { by: event.by, ...event.batch },
      )
    case 'newPicture':
      return tell(room.members, 'pictures', picturesOf(match.state))
    case 'lateHandshake':
      return tell(
        room.members.filter(({ guest }) => guest.id === event.by),
        'get next turn',
        'success',
      )
    case 'handshakeDone':
      for (const member of room.members) if (event.missedIds.includes(member.guest.id)) member.awaySince ??= now
      return tell(room.members, 'get next turn', 'success')
  }
}

/** The one way into a running match. */
export function updateMatch(room: Room, input: MatchInput<Command>, now: number): Refusal | null {
  const match = runningMatch(room)
  if (!match) return 'noGame'
  // The handshake is the clients' business, not the players', so it goes on through a pause.
  if (match.pausedAt !== null && input.type === 'command' && input.command.event !== 'send next turn') return 'paused'
  const events: HolyMolyEvent[] = []
  const refusal = holyMoly.update(match.state, input, matchTime(match, now), (event) => events.push(event))
  for (const event of events) announce(room, match, event, now)
  finishMatch(room, match, now)
  return refusal
}

export function missedHandshake({ room, guest }: Member): boolean {
  return runningMatch(room)?.state.players.some(({ id, presence }) => id === guest.id && presence === 'away') ?? false
}
