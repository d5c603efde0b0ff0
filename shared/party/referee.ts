import type { Calls } from '../protocol/answers'
import { EXTRA_TIME } from '../protocol/limits'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { remainingMs, updateMatch } from './match'
import { canLead, type Guest, type PartyState, type Room } from './state'

/** The room that an order is for: the leader's own, or any that the owner names. */
export function ledRoom(party: PartyState, { member, isOwner }: Guest, code: string | undefined): Room | Refusal {
  const room = code === undefined ? member?.room : party.rooms.get(code)
  if (code !== undefined && !isOwner) return 'notOwner'
  if (!room) return code === undefined ? 'notInRoom' : 'noSuchRoom'
  return isOwner || (member && canLead(member)) ? room : 'notLeader'
}

export function hide(room: Room, workId: string, now: number): Refusal | null {
  const isThere = room.match?.rules.works?.(room.match.state).some(({ id }) => id === workId)
  return isThere ? updateMatch(room, { type: 'hide', workId }, now) : 'noSuchWork'
}

/** A Cup's table is not reopened for a round that has ended. */
export function callsIn({ match, cup }: Room): Calls | null {
  return match?.rules.calls && !(cup && match.endsAt === null) ? match.rules.calls(match.state) : null
}

/** Passes on a call that the game offers just now, so that no game need check one. */
export function referee(room: Room, order: Message<'referee'>['data'], now: number): Refusal | null {
  const calls = callsIn(room)
  const isRunning = (room.match?.endsAt ?? null) !== null
  if (!calls) return isRunning ? 'notInPreset' : 'noGame'
  if (order.call === 'count guess') {
    if (!calls.guesses?.some(({ id }) => id === order.guessId)) return 'noSuchChoice'
  } else if (!isRunning) return 'noGame'
  else if (order.turn !== calls.turn) return 'outOfTurn'
  else if (order.call === 'new word') {
    const { playerId } = order
    if (!(playerId === undefined ? calls.newWord : calls.newWordFor?.includes(playerId))) return 'outOfTurn'
  } else if (!(order.call === 'skip' ? calls.skip : calls.addTime)) return 'outOfTurn'
  else if (order.call === 'add time' && (remainingMs(room, now) ?? 0) + EXTRA_TIME.eachMs > EXTRA_TIME.mostMs)
    return 'enoughTime'
  return updateMatch(room, { type: 'call', ...order }, now)
}
