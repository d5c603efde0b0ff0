import type { Message } from '../protocol/messages'
import type { Reply } from '../protocol/refusal'
import type { Guest, PartyState, Room } from './state'

/** A finished result is for all who are in the room, and for those who played in it and have gone. */
export function letTakeHome(room: Room, resultId: string, players: readonly { id: string }[]): void {
  for (const guest of room.party.guests.values())
    if (guest.member?.room === room || players.some(({ id }) => id === guest.id)) guest.resultIds.push(resultId)
}

/** A guest's results, or one of their pictures. They are read from the store, which has nothing that was hidden. */
export async function eveningOf(
  { env }: PartyState,
  guest: Guest,
  { pictureId }: Message<'evening'>['data'],
): Promise<Reply> {
  const ids = guest.resultIds.filter((id) => pictureId?.startsWith(id) ?? true)
  const results = (await Promise.all(ids.map(env.stored.result))).filter((result) => result !== null)
  if (pictureId === undefined) return { ok: true, results }
  const isTheirs = results.some(({ pictures }) => pictures.some(({ id, hidden }) => id === pictureId && !hidden))
  const strokes = isTheirs && (await env.stored.picture(pictureId))
  return strokes ? { ok: true, strokes } : { ok: false, refusal: 'noPicture' }
}
