import { MAX_LOG_ENTRIES } from '../protocol/limits'
import type { Answer } from './commands'
import { hasClass, runningMatch, type Guest, type Lesson, type Logged, type PartyState, type Room } from './state'

type Typed = Pick<Logged, 'kind' | 'text' | 'state'>

function entryOf({ id: by, name, member }: Guest, typed: Typed): Omit<Logged, 'id'> {
  const { code = null, number = null, match = null } = member?.room ?? {}
  return { by, name, room: number, code, matchId: match?.id ?? null, ...typed }
}

function append({ log, counts }: Lesson, entry: Omit<Logged, 'id'>): number {
  log.push({ ...entry, id: ++counts.entries })
  if (entry.state === 'held') counts.held++
  if (log.length > MAX_LOG_ENTRIES) log.shift()
  return counts.entries
}

/** Only a class keeps a log. It gives the entry's id. */
export function logText(party: PartyState, guest: Guest, typed: Typed): number | undefined {
  return hasClass(party) ? append(party.lesson, entryOf(guest, typed)) : undefined
}

/** A draft may be foul on its way to a harmless word, so only its last form is logged. */
export function logAnswer(party: PartyState, guest: Guest, { text, turn, send }: Answer, isHeld: boolean): void {
  const typed = { kind: 'answer', text, state: isHeld ? 'held' : 'shown' } as const
  party.lesson.drafts.delete(guest.id)
  if (text === '') return
  if (send) logText(party, guest, typed)
  else if (hasClass(party)) party.lesson.drafts.set(guest.id, { ...entryOf(guest, typed), turn })
}

/** Logs the room's drafts whose step has ended. */
export function logDrafts(room: Room): void {
  const { lesson } = room.party
  const match = runningMatch(room)
  for (const [id, { turn, ...entry }] of lesson.drafts) {
    if (entry.code !== room.code) continue
    if (match?.id === entry.matchId && match.rules.calls?.(match.state).turn === turn) continue
    lesson.drafts.delete(id)
    append(lesson, entry)
  }
}
