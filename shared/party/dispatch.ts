import { compile, type ZodType } from 'zod'
import { isPartyEvent, refusalFor, type Message } from '../protocol/messages'
import type { Refusal, Reply } from '../protocol/refusal'
import { markPresent } from './absence'
import { react } from './chat'
import { runClass } from './classroom'
import { changeFace } from './faces'
import { welcome } from './groups'
import { introduce } from './guests'
import { enterRoom } from './hall'
import { appoint } from './leader'
import { changeSeat, changeSettings, returnToLobby, setStrength, sitOut, wishFor } from './lobby'
import { playCommand, say, setPaused, updateMatch } from './match'
import { addComputer, leave } from './membership'
import { claimSeat, manage } from './moderation'
import type { Party } from './party'
import { answer } from './questions'
import { hide, ledRoom, referee } from './referee'
import { approve, hideLine } from './review'
import { startPlay } from './start'
import { canLead, classRooms, hasClass, playersOf, runningMatch, type Guest, type Member } from './state'

/** The owner's orders, whose effects may reach any room. */
const OWNER_EVENTS: readonly string[] = ['house', 'manage', 'class', 'approve', 'hide line', 'lead']
const LEADER_EVENTS: readonly string[] = ['settings', 'start', 'pause', 'stop', 'remove', 'add computer', 'strength']

/** Compiled at first use, since streams are parsed hundreds of times a second. */
const compiled = new WeakMap<ZodType, ZodType>()

/** A message acts on its sender's own room. None names a room, so none can reach into another. */
function toRoom(member: Member, { event, data }: Message, now: number): Refusal | null {
  const { room } = member
  if (LEADER_EVENTS.includes(event) && !canLead(member)) return 'notLeader'
  switch (event) {
    case 'leave room':
      leave(member, null, now)
      return null
    case 'chat':
      return say(member, data.text, now)
    case 'colour':
    case 'ready':
      return changeSeat(member, data)
    case 'face':
      return changeFace(member, data)
    case 'react':
      return react(member, data.sticker)
    case 'wish':
      return wishFor(member, data.play)
    case 'sit out':
      return sitOut(member, data)
    case 'lobby':
      return returnToLobby(member)
    case 'settings':
      return changeSettings(room, data)
    case 'start':
      return runningMatch(room)?.round === null
        ? updateMatch(room, { type: 'deadline' }, now)
        : startPlay(room, now, data)
    case 'pause':
      return setPaused(room, data.paused, now)
    case 'stop':
      return updateMatch(room, { type: 'stop' }, now)
    case 'add computer':
      return addComputer(room, data)
    case 'strength':
      return setStrength(room, data)
    case 'remove': {
      const target = playersOf(room).find((other) => other !== member && other.guest.id === data.playerId)
      if (target) leave(target, 'removed', now)
      return target ? null : 'noSuchPlayer'
    }
    default:
      return 'unknownEvent'
  }
}

function toParty(party: Party, guest: Guest, message: Message, now: number): Refusal | null {
  const { event, data } = message
  const isPupil = (): boolean => guest.name !== null && !guest.member && hasClass(party)
  if (OWNER_EVENTS.includes(event) && !guest.isOwner) return 'notOwner'
  switch (event) {
    case 'resync':
      party.resync(guest, now)
      return null
    case 'language':
      guest.language = data.language
      return null
    case 'name':
    case 'tv': {
      const refusal = introduce(party, guest, event === 'name' ? data.name : null)
      if (!refusal && isPupil()) welcome(party, guest, now)
      return refusal
    }
    case 'claim seat':
      return claimSeat(party, guest, data.name)
    case 'dismiss notice':
      guest.notice = null
      return null
    case 'create room':
    case 'join room':
    case 'join random':
      return event === 'join random' && isPupil() ? welcome(party, guest, now) : enterRoom(party, guest, message)
    case 'house':
      party.rules = { ...party.rules, ...data }
      return null
    case 'manage':
      return manage(party, data, now)
    case 'class':
      return runClass(party, data, now)
    case 'approve':
      return approve(party, data.code, now)
    case 'hide line':
      return hideLine(party, data.id, now)
    case 'hide':
    case 'lead':
    case 'referee': {
      const room = ledRoom(party, guest, data.code)
      if (typeof room === 'string') return room
      if (event === 'lead') return appoint(room, data.playerId)
      return event === 'hide' ? hide(room, data.workId, now) : referee(room, data, now)
    }
    default:
      return guest.member ? toRoom(guest.member, message, now) : 'notInRoom'
  }
}

/**
 * The one entrance for what clients send. The payload is rebuilt from checked fields, so it is safe to relay. It goes to
 * the party, the sender's room or its game, and then everyone whom it touched gets a fresh view. Only an answer that is
 * read from the store comes later.
 */
export function dispatch(
  party: Party,
  guest: Guest,
  event: unknown,
  payload: unknown,
  now: number,
): Reply | Promise<Reply> {
  const usual = typeof event === 'string' ? party.schemas.get(event) : undefined
  if (typeof event !== 'string' || !usual) return { ok: false, refusal: 'unknownEvent' }
  // A late timer must not lengthen anyone's turn.
  party.advanceRoom(guest.member?.room, now)
  const { member } = guest
  const match = member?.room.match
  const { schema = usual, stream: isStream } = match?.rules.wire.commands[event] ?? {}
  if (!compiled.has(schema)) compiled.set(schema, compile(schema))
  const { error, data } = (compiled.get(schema) ?? schema).safeParse(payload === undefined ? {} : payload)
  if (error) return refusalFor(error)
  if (guest.removal && event !== 'resync') return { ok: false, refusal: 'turnedOut' }
  const message = !isStream && isPartyEvent(event) ? ({ event, data } as Message) : null
  const reply = message && answer(party, guest, message, now)
  if (reply) return reply

  const [classSize, { held }] = [message ? classRooms(party).length : 0, party.lesson.counts]
  let refusal: Refusal | null
  if (message) refusal = toParty(party, guest, message, now)
  else refusal = member ? playCommand(member, { event, data }, now) : 'notInRoom'
  // The teacher is told at once.
  if (refusal && party.lesson.counts.held > held) party.settle(null, [], now)
  if (refusal) return { ok: false, refusal }

  // Streams are most of the traffic, and are in no view.
  if ((isStream || event === 'react') && member?.awaySince === null && !match?.isStale) return { ok: true }
  if (guest.member) markPresent(guest.member, now)
  const isRegrouped = message !== null && classRooms(party).length !== classSize
  const named = message && 'code' in message.data ? party.rooms.get(message.data.code ?? '') : undefined
  party.settle(
    guest,
    OWNER_EVENTS.includes(event) || isRegrouped ? 'all' : [member?.room ?? guest.member?.room, named],
    now,
  )
  return { ok: true }
}
