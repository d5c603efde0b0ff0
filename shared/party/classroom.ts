import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import type { Word } from '../words/built-in'
import { wordsOf } from '../words/pool'
import { packsOf } from './filter'
import { arrange, move, roomsFor } from './groups'
import { settingsRefusal } from './lobby'
import { setPaused, updateMatch } from './match'
import { changedRoomSettings } from './settings'
import { startPlay, startRefusal } from './start'
import { classRooms, runningMatch, type Lesson, type PartyState } from './state'

type Order = Message<'class'>['data']

export const newLesson = (): Lesson => ({
  ...{ groupSize: null, message: null, isPaused: false },
  ...{ log: [], counts: { entries: 0, held: 0, messages: 0, edits: 0 }, drafts: new Map() },
  ...{ endedIds: [], isDebriefOpen: false, playedWordIds: new Set() },
})

/** The words of the class's own lists. */
export const classWords = (party: PartyState): Word[] => packsOf(party, party.classSettings).flatMap(wordsOf)

/** A word that was dealt may never have been played, and a short list starts over in the middle of a game. */
function preferUnplayedWords(party: PartyState): void {
  const [words, { playedWordIds }] = [classWords(party), party.lesson]
  if (words.every(({ id }) => playedWordIds.has(id))) return
  for (const { id } of words) party.usedWordIds[playedWordIds.has(id) ? 'add' : 'delete'](id)
}

function changeSettings(party: PartyState, order: Order & { action: 'settings' }): Refusal | null {
  const rooms = classRooms(party)
  const settings = changedRoomSettings(party.catalog, party.classSettings, order)
  const refusal = rooms.map((room) => settingsRefusal(room, settings)).find(Boolean)
  if (refusal || !settings) return refusal ?? null
  party.classSettings = settings
  for (const room of rooms)
    room.settings = { ...settings, private: room.settings.private, strict: room.settings.strict }
  return null
}

function controlGames(party: PartyState, action: 'start' | 'pause' | 'resume' | 'stop', now: number): Refusal | null {
  const rooms = classRooms(party)
  if (action === 'start' && !rooms.some(runningMatch) && rooms.some((room) => startRefusal(room) === null)) {
    preferUnplayedWords(party)
    // From here on, a latecomer does not break up the groups.
    Object.assign(party.lesson, { groupSize: null, endedIds: [] })
  }
  const refusals = rooms.map((room) => {
    if (action === 'stop') return updateMatch(room, { type: 'stop' }, now)
    return action === 'start' ? startPlay(room, now) : setPaused(room, action === 'pause', now)
  })
  // One room that is short of players does not hold up the others.
  if (!refusals.includes(null)) return refusals[0] ?? null
  party.lesson.isPaused = action === 'pause'
  return null
}

/** The owner's orders for a class. */
export function runClass(party: PartyState, order: Order, now: number): Refusal | null {
  const { lesson } = party
  if (order.action === 'arrange' || order.action === 'group') {
    const refusal = arrange(party, 'size' in order ? roomsFor(party, order.size) : order.rooms, now)
    if (!refusal) lesson.groupSize = 'size' in order ? order.size : null
    return refusal
  }
  if (classRooms(party).length === 0) return 'noSuchRoom'
  switch (order.action) {
    case 'settings':
      return changeSettings(party, order)
    case 'move':
      return move(party, order.guestId, order.code, now)
    case 'message':
      lesson.message = order.text
      lesson.counts.messages++
      return null
    case 'debrief':
      lesson.isDebriefOpen = order.open
      return null
    default:
      return controlGames(party, order.action, now)
  }
}
