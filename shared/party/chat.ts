import type { ChatLine } from '../protocol/events'
import type { Sticker } from '../protocol/face'
import { CHAT_HISTORY_LINES } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { runningMatch, seatedIn, tell, type Member, type Room } from './state'

const mayRead = ({ guest: { id } }: Member, { line, readerIds }: Room['chat'][number]): boolean =>
  line.by === id || (readerIds?.includes(id) ?? true)

/** A line that gives a secret away comes back to its writer like any other, and goes only to `readerIds`. */
export function postLine(room: Room, line: ChatLine, readerIds: string[] | null, logId?: number): void {
  const entry = { line, readerIds, logId }
  room.chat = [...room.chat, entry].slice(-CHAT_HISTORY_LINES)
  tell(
    seatedIn(room).filter((member) => mayRead(member, entry)),
    'chat',
    line,
  )
}

export function sendChatHistory(member: Member): void {
  if (!member.seat?.seated) return
  tell(
    [member],
    'chat history',
    member.room.chat.flatMap((entry) => (mayRead(member, entry) ? entry.line : [])),
  )
}

/** It asks nothing of the game, so neither its answer nor its arrival can tell of a secret. */
export function react({ room, guest, seat }: Member, sticker: Sticker): Refusal | null {
  if (!seat) return 'notSeated'
  if (!room.party.rules.reactions) return 'reactionsOff'
  if (guest.isMuted) return 'muted'
  const by = runningMatch(room)?.rules.spec.hasSecretRoles ? null : { id: guest.id, colour: seat.colour }
  const tvs = room.members.filter((member) => member.guest.isTv)
  tell(tvs, 'reaction', { sticker, ...(by && { by }) })
  return null
}
