import { compile, type ZodType } from 'zod'
import { isPartyEvent, refusalFor, type Message } from '../protocol/messages'
import type { Refusal, Reply } from '../protocol/refusal'
import { markPresent } from './absence'
import { react } from './chat'
import { classRooms, dealIn, runClass } from './classroom'
import { eveningOf } from './evening'
import { changeFace } from './faces'
import { introduce } from './guests'
import { enterRoom } from './hall'
import { changeSeat, changeSettings, returnToLobby, setStrength, wishFor } from './lobby'
import { playCommand, say, setPaused, updateMatch } from './match'
import { addComputer, leave } from './membership'
import { claimSeat, manage } from './moderation'
import type { Party } from './party'
import { approve, hide, review } from './review'
import { startPlay } from './start'
import { canLead, playersOf, runningMatch, type Guest, type Member } from './state'
import { canvasesIn } from './view'

/** The owner's orders, whose effects may reach any room. */
const OWNER_EVENTS: readonly string[] = ['house', 'manage', 'class', 'look', 'approve']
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
    case 'lobby':
      return returnToLobby(member)
    case 'settings':
      return changeSettings(room, data)
    case 'start':
      return runningMatch(room)?.round === null
        ? updateMatch(room, { type: 'deadline' }, now)
        : startPlay(room, now, data.howTo)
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
  const isPupil = (): boolean => guest.name !== null && !guest.member && classRooms(party).length > 0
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
      if (!refusal && isPupil()) dealIn(party, guest)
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
      return event === 'join random' && isPupil() ? dealIn(party, guest) : enterRoom(party, guest, message)
    case 'house':
      party.rules = { ...party.rules, ...data }
      return null
    case 'manage':
      return manage(party, data, now)
    case 'class':
      return runClass(party, data, now)
    case 'approve':
      return approve(party, data.code, now)
    case 'hide':
      return hide(party, guest, data, now)
    case 'look':
      party.env.send([guest.id], 'canvases', canvasesIn(party))
      return null
    default:
      return guest.member ? toRoom(guest.member, message, now) : 'notInRoom'
  }
}

/** A match may have many large pictures, so each is sent only when it is to be shown. */
function pictureFor({ member }: Guest, { index }: Message<'picture'>['data']): Reply {
  const match = member?.seen?.match
  const result = match?.endsAt === null ? match.rules.result(match.state) : null
  const picture = result?.isWithheld ? undefined : result?.pictures[index]
  return picture && !picture.hidden ? { ok: true, strokes: picture.strokes } : { ok: false, refusal: 'noPicture' }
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
  if (party.deadline <= now) party.advance(now)
  const { member } = guest
  const match = member?.room.match
  const { schema = usual, stream: isStream } = match?.rules.spec.commands[event] ?? {}
  if (!compiled.has(schema)) compiled.set(schema, compile(schema))
  const { error, data } = (compiled.get(schema) ?? schema).safeParse(payload === undefined ? {} : payload)
  if (error) return refusalFor(error)
  if (event === 'picture') return pictureFor(guest, data as Message<'picture'>['data'])
  if (event === 'evening') return eveningOf(party, guest, data as Message<'evening'>['data'])
  if (event === 'review') return review(party, guest, data as Message<'review'>['data'])

  let refusal: Refusal | null
  if (guest.removal && event !== 'resync') refusal = 'turnedOut'
  else if (!isStream && isPartyEvent(event)) refusal = toParty(party, guest, { event, data } as Message, now)
  else refusal = member ? playCommand(member, { event, data }, now) : 'notInRoom'
  if (refusal) return { ok: false, refusal }

  // Streams are most of the traffic, and are in no view.
  if ((isStream || event === 'react') && member?.awaySince === null && !match?.isStale) return { ok: true }
  if (guest.member) markPresent(guest.member, now)
  const isPartyWide = (OWNER_EVENTS.includes(event) && event !== 'look') || event === 'hide'
  party.settle(guest, isPartyWide ? 'all' : [member?.room ?? guest.member?.room], now)
  return { ok: true }
}
