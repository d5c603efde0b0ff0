import type { Debrief, PlayedWord } from '../protocol/answers'
import { LIST_PAGE } from '../protocol/limits'
import type { Message } from '../protocol/messages'
import type { Reply } from '../protocol/refusal'
import { shownWord } from '../words/pool'
import { classWords } from './classroom'
import { bestFirst } from './places'
import { classRooms, runningMatch, type PartyState, type Room } from './state'

/** The rooms that have a result to go over. None has while any still plays, since they share their words. */
export function debriefedRooms(party: PartyState): Room[] {
  const rooms = classRooms(party)
  return rooms.some(runningMatch) ? [] : rooms.filter(({ match }) => match && party.lesson.endedIds.includes(match.id))
}

function tally(played: readonly PlayedWord[]): PlayedWord[] {
  const byId = new Map<string, PlayedWord>()
  for (const word of played) {
    const { asked = 0, found = 0 } = byId.get(word.id) ?? {}
    byId.set(word.id, { ...word, asked: asked + word.asked, found: found + word.found })
  }
  const shareFound = ({ asked, found }: PlayedWord): number => (asked === 0 ? 1 : found / asked)
  return [...byId.values()].sort((a, b) => shareFound(a) - shareFound(b))
}

/** The class's last game as a whole or, with a room's `code`, one of its pictures. */
export function debriefOf(party: PartyState, { code, index }: Message<'debrief'>['data']): Reply {
  const ended = debriefedRooms(party).flatMap((room) => {
    const result = room.code === (code ?? room.code) && room.match?.rules.result(room.match.state)
    return result ? { room, ...result, pictures: result.isWithheld ? [] : result.pictures } : []
  })
  if (classRooms(party).some(runningMatch)) return { ok: false, refusal: 'gameRunning' }
  if (ended.length === 0) return { ok: false, refusal: 'noGame' }
  if (code !== undefined) {
    const picture = ended[0]?.pictures[index]
    return picture && !picture.hidden ? { ok: true, strokes: picture.strokes } : { ok: false, refusal: 'noPicture' }
  }
  const unplayed = classWords(party).filter(({ id }) => !party.lesson.playedWordIds.has(id))
  const debrief: Debrief = {
    rooms: ended.map(({ room, places, pictures }) => ({
      ...{ code: room.code, number: room.number ?? 0, matchId: room.match?.id ?? '', places: bestFirst(places) },
      pictures: pictures.flatMap(({ caption, hidden }, at) => (hidden ? [] : { index: at, caption })),
    })),
    words: tally(ended.flatMap(({ words = [] }) => words)),
    unplayed: { words: unplayed.slice(0, LIST_PAGE).map(shownWord), total: unplayed.length },
  }
  return { ok: true, debrief }
}
