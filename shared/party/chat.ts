import type { ChatLine } from '../protocol/events'
import { CHAT_HISTORY_LINES } from '../protocol/limits'
import { seatedIn, tell, type Member, type Room } from './state'

const mayRead = ({ guest: { id } }: Member, { line, readerIds }: Room['chat'][number]): boolean =>
  line.by === id || (readerIds?.includes(id) ?? true)

/** A line that gives a secret away comes back to its writer like any other, and goes only to `readerIds`. */
export function postLine(room: Room, line: ChatLine, readerIds: string[] | null): void {
  const entry = { line, readerIds }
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
