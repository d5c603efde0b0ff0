import type { Mark } from '../drawing/marks'
import type { Place, StoredResult } from '../formats/results'
import type { Localised, ShownWord } from '../language'

/** A picture if it has no `text`. */
export interface WorkListing {
  id: string
  names: string[]
  text?: string
}

/** What whoever leads may do to a match just now. */
export interface Calls {
  /** The step that a call is for, so that a second press cannot land in the next. */
  turn: number
  skip?: boolean
  addTime?: boolean
  newWord?: boolean
  /** Where each player has a word of their own: who may be dealt another. */
  newWordFor?: string[]
  /** Those that were marked wrong at the last reveal, likeliest first. */
  guesses?: { id: string; by: string; text: string; word: Localised }[]
  /** What `hide` takes for the picture that the room is looking at. */
  pictureId?: string
}

/** One person's evening. Its `points` are paid as a Cup's are. */
export interface TableRow extends Place {
  games: number
  wins: number
}

/** A word that came up. Of `asked` people who were to find it, `found` did. */
export interface PlayedWord extends ShownWord {
  id: string
  asked: number
  found: number
}

export interface LogEntry {
  id: number
  by: string
  /** Null for someone who has never had one. */
  name: string | null
  /** The number of their room, if it is a class's. */
  room: number | null
  kind: 'name' | 'chat' | 'answer'
  text: string
  /** `held` reached nobody, and `hidden` has been taken back. A `past` game's text can be hidden no more. */
  state: 'shown' | 'held' | 'hidden' | 'past'
}

/** The teacher's alone. */
export interface PrivateView {
  rooms: { code: string; words: (ShownWord & { by?: string })[]; calls: Calls | null }[]
  /** Newest first. */
  log: LogEntry[]
  total: number
}

export interface Debrief {
  rooms: {
    code: string
    number: number
    matchId: string
    places: Place[]
    pictures: { index: number; caption: Localised }[]
  }[]
  /** Least found first. */
  words: PlayedWord[]
  /** Of the class's own lists, those that no game at this party has had. */
  unplayed: { words: ShownWord[]; total: number }
}

/** What the acknowledgements of the events that ask for something may have. */
export interface Answers {
  strokes: Mark[]
  works: WorkListing[]
  results: StoredResult[]
  table: TableRow[]
  study: { words: ShownWord[]; total: number }
  privateView: PrivateView
  debrief: Debrief
}
