import { LIST_PAGE } from '../protocol/limits'
import type { Message } from '../protocol/messages'
import type { Reply } from '../protocol/refusal'
import { shownWord } from '../words/pool'
import { debriefOf } from './debrief'
import { eveningOf } from './evening'
import { packsOf } from './filter'
import { canvasesIn } from './overview'
import { privateView, review } from './review'
import { runningMatch, type Guest, type PartyState } from './state'
import { tableOf } from './table'

/** A match may have many large pictures, so each is sent only when it is to be shown. */
function pictureFor({ member }: Guest, index: number): Reply {
  const match = member?.seen?.match
  const result = match?.endsAt === null ? match.rules.result(match.state) : null
  const picture = result?.isWithheld ? undefined : result?.pictures[index]
  return picture && !picture.hidden ? { ok: true, strokes: picture.strokes } : { ok: false, refusal: 'noPicture' }
}

/** A class's own lists. In a game they would be a hint, and at a party they may be a surprise. */
function study({ member }: Guest, offset: number): Reply {
  if (!member) return { ok: false, refusal: 'notInRoom' }
  const { party, number, settings } = member.room
  if (number === null) return { ok: false, refusal: 'notInPreset' }
  if (runningMatch(member.room)) return { ok: false, refusal: 'gameRunning' }
  const words = packsOf(party, settings).flatMap((pack) => pack.words)
  return { ok: true, study: { words: words.slice(offset, offset + LIST_PAGE).map(shownWord), total: words.length } }
}

/** The answer to an event that changes nothing. Undefined for any other event. */
export function answer(
  party: PartyState,
  guest: Guest,
  { event, data }: Message,
  now: number,
): Reply | Promise<Reply> | undefined {
  const notOwner = { ok: false, refusal: 'notOwner' } as const
  const mayProject = guest.isOwner || guest.isOwnersTv
  switch (event) {
    case 'picture':
      return pictureFor(guest, data.index)
    case 'evening':
      return eveningOf(party, guest, data)
    case 'study':
      return study(guest, data.offset)
    case 'table':
      return { ok: true, table: tableOf(party.guests.values()) }
    case 'look':
      if (mayProject) party.env.send([guest.id], 'canvases', canvasesIn(party, now))
      return mayProject ? { ok: true } : notOwner
    case 'debrief':
      return mayProject ? debriefOf(party, data) : notOwner
    case 'review':
      return guest.isOwner ? review(party, data) : notOwner
    case 'private view':
      return guest.isOwner ? privateView(party, data) : notOwner
    default:
      return undefined
  }
}
