import { CHAT_HISTORY_LINES } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { seatedIn, tell, type Member } from './state'

/** Only seats take part. A line that gives a secret away comes back to its writer like any other, and goes no further. */
export function say(member: Member, text: string): Refusal | null {
  const { room, guest, seat } = member
  if (!room.party.rules.chat) return 'chatOff'
  if (guest.isMuted) return 'muted'
  if (!seat?.seated) return 'notSeated'
  const line = { by: guest.id, name: guest.name ?? '', colour: seat.colour, text }
  const withheld = room.match?.rules.withholds?.(room.match.state, text) ?? false
  room.chat = [...room.chat, { line, withheld }].slice(-CHAT_HISTORY_LINES)
  tell(withheld ? [member] : seatedIn(room), 'chat', line)
  return null
}

export function sendChatHistory(member: Member): void {
  if (!member.seat?.seated) return
  const readable = member.room.chat.filter(({ line, withheld }) => !withheld || line.by === member.guest.id)
  tell(
    [member],
    'chat history',
    readable.map(({ line }) => line),
  )
}
