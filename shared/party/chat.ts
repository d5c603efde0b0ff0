import { spoilsWord } from '../games/holymoly/rules'
import { CHAT_HISTORY_LINES } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { seatsOf, tell } from './room'
import type { Member } from './state'

/** Only seats take part. A line that holds the word comes back to its writer like any other, and goes no further. */
export function say(member: Member, text: string): Refusal | null {
  const { room, guest, player } = member
  if (!player?.seated) return 'notSeated'
  const line = { by: guest.id, name: guest.name ?? '', colour: player.colour, text }
  const withheld = room.match?.kind === 'holymoly' && spoilsWord(room.match.state, text)
  room.chat = [...room.chat, { line, withheld }].slice(-CHAT_HISTORY_LINES)
  tell(withheld ? [member] : seatsOf(room), 'chat', line)
  return null
}

export function sendChatHistory(member: Member): void {
  if (!member.player?.seated) return
  const readable = member.room.chat.filter(({ line, withheld }) => !withheld || line.by === member.guest.id)
  tell(
    [member],
    'chat history',
    readable.map(({ line }) => line),
  )
}
