import type { LogEntry } from '../protocol/answers'
import { LIST_PAGE } from '../protocol/limits'
import type { Message } from '../protocol/messages'
import type { Refusal, Reply } from '../protocol/refusal'
import { sendChatHistory } from './chat'
import { updateMatch } from './match'
import { classRooms, runningMatch, type Logged, type PartyState, type Room } from './state'

/** Elsewhere the owner may be a player, who must not see ahead. */
const classRoom = (party: PartyState, code: string): Room | undefined =>
  classRooms(party).find((room) => room.code === code)

/** What a class's room has handed in, or one of those pictures. It is asked for, since the overview may be on a projector. */
export function review(party: PartyState, { code, workId }: Message<'review'>['data']): Reply {
  const room = classRoom(party, code)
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
  const match = room && runningMatch(room)
  if (!match) return room ? 'noGame' : 'noSuchRoom'
  return match.rules.preview?.(match.state).awaitsReview ? updateMatch(room, { type: 'approval' }, now) : 'outOfTurn'
}

/** Whether it has left every place that can still be changed. */
function isPast({ rooms }: PartyState, { id, kind, code, matchId }: Logged): boolean {
  const room = rooms.get(code ?? '')
  if (kind === 'chat') return !room?.chat.some(({ logId }) => logId === id)
  return kind === 'name' || room?.match?.id !== matchId
}

/** The words in play and a page of the log. It too is only ever asked for. */
export function privateView(party: PartyState, { code, held, offset }: Message<'private view'>['data']): Reply {
  const rooms = classRooms(party).map(({ code: each, match }) => ({
    code: each,
    words: (match?.endsAt !== null && match?.rules.wordsInPlay?.(match.state)) || [],
    calls: match?.rules.calls?.(match.state) ?? null,
  }))
  if (rooms.length === 0) return { ok: false, refusal: 'noSuchRoom' }
  const names = new Map([...party.guests.values()].map(({ id, name }) => [id, name]))
  const entries = party.lesson.log.filter(
    (entry) => entry.code === (code ?? entry.code) && (!held || entry.state === 'held'),
  )
  const log = entries
    .reverse()
    .slice(offset, offset + LIST_PAGE)
    .map((entry): LogEntry => {
      const { id, by, name, room, kind, text, state } = entry
      return {
        id,
        by,
        name: names.get(by) ?? name,
        room,
        kind,
        text,
        state: state === 'shown' && isPast(party, entry) ? 'past' : state,
      }
    })
  return { ok: true, privateView: { rooms, log, total: entries.length } }
}

/** Takes an entry of the log out of the chat, and out of the game if it got there. */
export function hideLine(party: PartyState, id: number, now: number): Refusal | null {
  const entry = party.lesson.log.find((each) => each.id === id)
  const room = party.rooms.get(entry?.code ?? '')
  if (!room || entry?.state !== 'shown' || isPast(party, entry)) return 'noSuchWork'
  entry.state = 'hidden'
  room.chat = room.chat.filter(({ logId }) => logId !== id)
  if (entry.kind === 'chat') room.members.forEach(sendChatHistory)
  if (room.match?.id === entry.matchId && room.match.rules.works)
    updateMatch(room, { type: 'retract', by: entry.by, text: entry.text }, now)
  return null
}
