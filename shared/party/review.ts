import type { Message } from '../protocol/messages'
import type { Refusal, Reply } from '../protocol/refusal'
import { updateMatch } from './match'
import { canLead, type Guest, type PartyState, type Room } from './state'

/** Elsewhere the owner may be a player, who must not see ahead. */
function classRoom({ rooms }: PartyState, code: string): Room | undefined {
  const room = rooms.get(code)
  return room?.number === null ? undefined : room
}

/** What a class's room has handed in, or one of those pictures. It is asked for, since the overview may be on a projector. */
export function review(party: PartyState, guest: Guest, { code, workId }: Message<'review'>['data']): Reply {
  const room = classRoom(party, code)
  if (!guest.isOwner) return { ok: false, refusal: 'notOwner' }
  if (!room) return { ok: false, refusal: 'noSuchRoom' }
  const { match } = room
  const works = match?.rules.works?.(match.state) ?? []
  const namesOf = (ids: string[]): string[] =>
    match?.state.players.flatMap(({ id, name }) => (ids.includes(id) ? name : [])) ?? []
  if (workId === undefined)
    return { ok: true, works: works.map(({ id, by, text }) => ({ id, names: namesOf(by), text })) }
  const strokes = works.find(({ id }) => id === workId)?.marks
  return strokes ? { ok: true, strokes } : { ok: false, refusal: 'noSuchWork' }
}

export function approve(party: PartyState, code: string, now: number): Refusal | null {
  const room = classRoom(party, code)
  if (!room) return 'noSuchRoom'
  return room.match?.rules.works ? updateMatch(room, { type: 'approval' }, now) : 'noGame'
}

/** The leader in their own room, or the owner in any. */
export function hide(party: PartyState, guest: Guest, order: Message<'hide'>['data'], now: number): Refusal | null {
  const { code, workId } = order
  const { member, isOwner } = guest
  const room = code === undefined ? member?.room : party.rooms.get(code)
  if (code !== undefined && !isOwner) return 'notOwner'
  if (!room) return code === undefined ? 'notInRoom' : 'noSuchRoom'
  if (!isOwner && !(member && canLead(member))) return 'notLeader'
  const isThere = room.match?.rules.works?.(room.match.state).some(({ id }) => id === workId)
  return isThere ? updateMatch(room, { type: 'hide', workId }, now) : 'noSuchWork'
}
