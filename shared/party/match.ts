import type { Refusal } from '../protocol/refusal'
import { postLine, sendChatHistory } from './chat'
import type { Answer } from './commands'
import type { Input, Result, StreamFrame, Viewer } from './contract'
import { letTakeHome } from './evening'
import { isFoulText } from './filter'
import { logAnswer, logText } from './log'
import { bestFirst, cupTable } from './places'
import { remaining } from './players'
import { capacityOf } from './settings'
import { comingBooking, lacksWords, missingFrom, nextBooking, playerOf, startInterval, startMatch } from './start'
import { canLead, playersOf, runningMatch, type Cup, type Match, type Member, type Room } from './state'
import { payOut } from './table'

export const matchTime = (match: Match, now: number): number => (match.pausedAt ?? now) - match.pausedMs

/** What is left of the current step; a pause holds it still. */
export function remainingMs(room: Room, now: number): number | null {
  const match = runningMatch(room)
  const endsAt = match?.rules.stepEndsAt?.(match.state) ?? match?.endsAt ?? 0
  return match && Math.max(0, Math.round(endsAt - matchTime(match, now)))
}

/** On the party's clock. */
export function matchDeadline({ match }: Room): number {
  return match?.pausedAt === null ? (match.endsAt ?? Infinity) + match.pausedMs : Infinity
}

/** A break does not count against anyone who is not back from it yet. */
export function restartAbsences({ members }: Room, now: number): void {
  for (const member of members) if (member.awaySince !== null) member.awaySince = now
}

/** The clock stands still for the leader's pause, and for a room that waits, which may have fallen silent a while ago. */
export function stopOrRunClock(room: Room, now: number, since = now): void {
  const { match } = room
  if (!match) return
  const isWaiting = room.waitsUntil !== null && (match.rules.spec.canPause || match.rules.canWait?.(match.state))
  if (match.endsAt !== null && (match.isPausedByLeader || isWaiting))
    match.pausedAt ??= Math.max(since, match.updatedAt)
  else if (match.pausedAt !== null) {
    match.pausedMs += now - match.pausedAt
    match.pausedAt = null
    match.updatedAt = now
    restartAbsences(room, now)
  }
}

export function setPaused(room: Room, paused: boolean, now: number): Refusal | null {
  const match = runningMatch(room)
  if (!match) return 'noGame'
  if (!match.rules.spec.canPause) return 'notInPreset'
  match.isPausedByLeader = paused
  // The leader need not wait for the last of those who lost their link.
  if (!paused && room.waitsUntil !== null) Object.assign(room, { waitsUntil: now, hasGoneOn: true })
  stopOrRunClock(room, now)
  return null
}

/** A round with nothing scored is not spent. */
function continueCup(room: Room, cup: Cup, { round, rules, state }: Match, wasStopped: boolean, now: number): void {
  const result = rules.result(state)
  cup.isReplaying = round !== null && result === null
  if (round && result) {
    const players = bestFirst(result.places.filter(({ computer }) => !computer))
    const mode = 'mode' in round ? String(round.mode) : null
    cup.played.push({ game: round.game, mode, players, ...(result.cutShort && { cutShort: result.cutShort }) })
    const table = { places: cupTable(cup.played), rounds: [...cup.played], pictures: [], detail: null }
    room.party.env.record({ id: cup.id, game: 'cup', ...table }, room.code)
  }
  const next = nextBooking(room, cup)
  if (!next) cup.ending = wasStopped && result?.cutShort ? 'stopped' : 'played'
  else if (wasStopped) cup.ending = 'stopped'
  else if (missingFrom(room) > 0) cup.ending = 'tooFew'
  else if (round) startInterval(room, cup, now)
  else startMatch(room, next, now)
}

/** Players and packs may have gone during a how-to. */
function startExplained(room: Room, now: number): void {
  const booking = comingBooking(room)
  if (booking && missingFrom(room) <= 0 && !lacksWords(room)) startMatch(room, booking, now)
}

const awardsIn = ({ rules, state }: Match): Match['awards'] =>
  rules.awards?.(state).map((award) => ({ ...award, game: rules.spec.id })) ?? []

function addToDebrief({ party: { lesson, usedWordIds } }: Room, { id }: Match, { words = [] }: Result): void {
  Object.assign(lesson, { endedIds: [...lesson.endedIds, id], isDebriefOpen: true })
  for (const word of words) for (const ids of [lesson.playedWordIds, usedWordIds]) ids.add(word.id)
}

/** Seats those who came late, and goes on to whatever follows a match. */
function finishMatch(room: Room, match: Match, wasStopped: boolean, now: number): void {
  stopOrRunClock(room, now)
  for (const member of playersOf(room).filter(({ seat }) => !seat.seated)) {
    member.seat.seated = true
    sendChatHistory(member)
  }
  const result = match.rules.result(match.state)
  if (result && !result.isWithheld) letTakeHome(room, match.id, match.state.players)
  if (result && room.number !== null) addToDebrief(room, match, result)
  if (result) match.awards = [...match.awards, ...awardsIn(match)]
  if (room.cup) continueCup(room, room.cup, match, wasStopped, now)
  else if (!match.round && !wasStopped) startExplained(room, now)
  if (room.cup?.ending && room.cup.played.length > 0) letTakeHome(room, room.cup.id, cupTable(room.cup.played))
  if (!runningMatch(room)) for (const { seat, guest } of playersOf(room)) seat.ready = guest.computer !== null
}

type Outgoing = StreamFrame & { to: (viewer: Viewer) => boolean }

function deliver({ members, party }: Room, frame: Outgoing): void {
  const ids: string[] = []
  for (const { guest, seen } of members) {
    if (!frame.to(seen?.player ? guest.id : null)) continue
    if (guest.computer) guest.computer.player?.hear(frame)
    else ids.push(guest.id)
  }
  party.env.send(ids, frame.event, frame.payload)
}

/** The one way into a running match. What it settles is stored before anyone is told of it. */
export function updateMatch(room: Room, input: Input, now: number): Refusal | null {
  const { match } = room
  if (!match || (match.endsAt === null && !['hide', 'retract', 'call'].includes(input.type))) return 'noGame'
  const { id, rules, state, endsAt } = match
  const outcome = { frames: [] as Outgoing[], isSettled: false }
  const refusal = rules.update(state, input, matchTime(match, now), {
    send: (to, event, payload) => outcome.frames.push({ to, event, payload }),
    markAway(playerId) {
      for (const player of state.players) if (player.id === playerId) player.presence = 'away'
      for (const member of room.members) if (member.guest.id === playerId) member.awaySince ??= now
    },
    refresh: () => (match.isStale = true),
    settle: () => (outcome.isSettled = true),
  })
  match.endsAt = rules.deadline(state)
  match.updatedAt = now
  match.isStale ||= match.endsAt !== endsAt
  const hasEnded = endsAt !== null && match.endsAt === null
  const result = (outcome.isSettled || hasEnded) && rules.result(state)
  if (result) room.party.env.record({ ...result, id, game: rules.spec.id }, room.code)
  if (result && match.endsAt === null) payOut(room.party, id, result.places)
  if (endsAt === null) room.party.lesson.counts.edits++
  if (endsAt === null && input.type === 'call') match.awards = awardsIn(match)
  for (const frame of outcome.frames) deliver(room, frame)
  if (hasEnded) finishMatch(room, match, input.type === 'stop', now)
  return refusal
}

/** A game's own command, from a person or a computer. */
export function playCommand(member: Member, command: { event: string; data: unknown }, now: number): Refusal | null {
  const { room, guest, seat, seen } = member
  const match = runningMatch(room)
  const spec = match?.rules.wire.commands[command.event]
  const leads = spec?.forLeader === true && canLead(member)
  if (!seat?.seated && !leads) return 'notSeated'
  if (!match) return 'noGame'
  if (!spec) return 'outOfTurn'
  if (!seen?.player && !leads) return 'notSeated'
  if (match.pausedAt !== null && !spec.inPause) return 'paused'
  const play = (data: unknown): Refusal | null =>
    updateMatch(room, { type: 'command', by: guest.id, command: { event: command.event, data }, leads }, now)
  if (!spec.isTyped || guest.computer) return play(command.data)

  // A draft counts when the time runs out, so a foul one counts as none.
  const answer = command.data as Answer
  const isHeld = isFoulText(room, answer.text)
  const refusal = isHeld && answer.send ? 'foulText' : play(isHeld ? { ...answer, text: '' } : answer)
  if (!refusal || refusal === 'foulText') logAnswer(room.party, guest, answer, isHeld)
  return refusal
}

/** Tells a running match that one of its players has gone or is back. */
export function setPresence({ room, seen }: Member, presence: 'here' | 'left', now: number): void {
  const player = seen?.match === runningMatch(room) ? seen.player : null
  if (!player || player.presence === presence) return
  player.presence = presence
  updateMatch(room, { type: presence === 'left' ? 'departure' : 'arrival', by: player.id }, now)
}

/** Only seats take part. A guess is still a move where chat is off, or its writer is muted, but nobody else reads it. */
export function say({ room, guest, seat, seen }: Member, text: string, now: number): Refusal | null {
  const match = runningMatch(room)
  const isMove = match?.rules.spec.hearsChat === true && Boolean(seen?.player)
  const silence = room.party.rules.chat ? (guest.isMuted ? 'muted' : null) : 'chatOff'
  if (silence && !isMove) return silence
  if (!seat?.seated) return 'notSeated'
  const line = { by: guest.id, name: guest.name ?? '', colour: seat.colour, text }
  const isHeld = !guest.computer && isFoulText(room, text)
  const logId = guest.computer
    ? undefined
    : logText(room.party, guest, { kind: 'chat', text, state: isHeld ? 'held' : 'shown' })
  if (isHeld) {
    postLine(room, { ...line, note: 'held' }, [])
    return null
  }
  const route = match?.rules.routeChat?.(match.state, guest.id, text)
  // In a pause a guess does not count, so it must not be marked either.
  const isRunning = match?.pausedAt === null
  const note = isRunning && route?.note !== undefined && { note: route.note }
  postLine(room, { ...line, ...note }, silence ? [] : (route?.readerIds ?? null), logId)
  if (isMove && isRunning) updateMatch(room, { type: 'chat', by: guest.id, text, isPublic: !silence && !route }, now)
  return null
}

/** Keeps a running match's players in step with the room: their languages, who has no connection, and who has come late. */
export function followMembers(room: Room, now: number): void {
  for (const member of playersOf(room)) {
    const { guest, seat, seen } = member
    const match = runningMatch(room)
    if (!match || seen?.match !== match) continue
    const { players } = match.state
    const { spec } = match.rules
    const isWaiting = !seen.player && !seat.isOut && spec.seatsLateArrivals
    if (isWaiting && remaining(players).length < capacityOf(spec.seats(match.settings))) {
      // Someone who left and came back has their points still.
      const earlier = players.find(({ id }) => id === guest.id)
      seen.player = Object.assign(earlier ?? {}, playerOf(member))
      if (!earlier) players.push(seen.player)
      seat.seated = true
      sendChatHistory(member)
      updateMatch(room, { type: 'arrival', by: guest.id }, now)
    }
    if (seen.player) seen.player.language = guest.language
    if (!seen.player || guest.connected === (seen.player.droppedAt === undefined)) continue
    seen.player.droppedAt = guest.connected ? undefined : matchTime(match, now)
    updateMatch(room, { type: 'connection' }, now)
  }
}
