import type { Colour } from '../colours'
import type { Mark } from '../drawing/marks'
import type { PlayedRound } from '../formats/results'
import type { Language } from '../language'
import type { Strength } from '../solo/rules'
import type { Calls, TableRow } from './answers'
import type { Face, Sticker } from './face'
import type { Refusal, Refused } from './refusal'

/** Socket.IO's `auth`. A token that the host does not know makes a new guest. */
export interface Handshake {
  protocol: number
  token?: string
}

/** The message of a `connect_error` that retrying will not cure. */
export type HandshakeRefusal = 'wrongProtocol' | 'wrongKey' | 'partyFull'

/** Why a guest is no longer in their room. It stays in their view until they dismiss it or join one. */
export interface Notice {
  reason: 'removed' | 'awayTooLong' | 'strict'
  code: string
}

export interface PackListing {
  id: string
  name: string
  count: number
}

/** Games add fields of their own. */
export interface RoomListing extends Record<string, unknown> {
  code: string
  /** Set in a class. */
  number: number | null
  leaderName: string | null
  play: string
  players: number
  capacity: number
  playing: boolean
}

export interface PlayerView {
  id: string
  name: string
  colour: Colour
  ready: boolean
  away: boolean
  /** False for a late arrival, who watches until the next game. */
  seated: boolean
  computer: boolean
  /** A computer's. */
  strength?: Strength
  /** What they would like to play next. */
  wish?: string
  /** They keep their seat, and only watch. */
  out?: true
}

/** One of a Cup's matches. It names a game, or a variant of one and then has that variant's settings too. */
export interface Round {
  game: string
}

/** Each game's own settings are under its id, and are kept while another game is chosen. */
export interface RoomSettings extends Record<string, unknown> {
  private: boolean
  /** Being marked away by a game costs the seat. */
  strict: boolean
  /** What Start starts: a game's id, or `cup`. */
  play: string
  cup: readonly Round[]
}

export interface CupView {
  id: string
  phase: 'round' | 'interval' | 'over'
  paused: boolean
  roundCount: number
  played: PlayedRound[]
  /** In an interval. */
  next: Round | null
  /** Whether `next` stands in for a round that the room is too large or too small for. */
  isStandIn: boolean
  /** The last round broke up with nothing scored, and so is played again. */
  isReplaying: boolean
  ending: 'played' | 'tooFew' | 'stopped' | null
}

/** What a room adds to its game's own view. */
export interface MatchView {
  id: string
  paused: boolean
}

export interface AwardView {
  game: string
  /** The game's own word for it, and what was counted. */
  name: string
  figure: number
  players: Pick<PlayerView, 'id' | 'name' | 'colour'>[]
}

/** Each game's view is under its `viewKey`: the running match, or the last for those who saw it, or else null. */
export interface RoomView extends Record<string, unknown> {
  code: string
  number: number | null
  /** The owner's packs, any of which may be chosen. */
  packs: PackListing[]
  settings: RoomSettings
  capacity: number
  leaderId: string | null
  /** Whether this viewer may start, pause, change settings and remove players. */
  canLead: boolean
  /** What `start` would be refused with. */
  startRefusal: Refusal | null
  players: PlayerView[]
  /** Nobody was connected, and the room waits for its players. A match says `paused` meanwhile. */
  waiting: boolean
  /** False during a game, and at its result until this viewer or the leader goes back to the lobby. */
  inLobby: boolean
  /** From the start of a match or a Cup to its end. */
  playing: boolean
  /** The id of the game whose view is there. */
  game: string | null
  cup: CupView | null
  /** The game that is explained, or warmed up for, in the last `lengthMs` before it starts. */
  howTo: (Round & { lengthMs: number; paused: boolean }) | null
  /** Of the match or Cup that has ended. */
  awards: AwardView[]
  /** Whether a TV is connected. */
  hasTv: boolean
  /** Those of its people. */
  languages: Language[]
  /** For a viewer who can lead, in a game that takes them. */
  calls: Calls | null
  /** Tonight's, for those who are here. It is empty during a game. */
  table: TableRow[]
}

/** The owner's switches for the whole party. */
export interface PartyRules {
  locked: boolean
  chat: boolean
  reactions: boolean
  roomMaking: boolean
  /** Foul names and text are kept back. They always are in a class and in Kids. */
  filter: boolean
}

export interface GuestRow {
  id: string
  name: string | null
  tv: boolean
  connected: boolean
  muted: boolean
  roomCode: string | null
  /** The name of the seat that they are asking for. */
  claims: string | null
  leads?: true
}

export interface ClassRoom {
  code: string
  number: number
  players: PlayerView[]
  /** The class's, unless the room has been given its own. */
  settings: unknown
  startRefusal: Refusal | null
  waiting: boolean
  /** How far its match has got, in the game's own terms. */
  game: { paused: boolean } | null
  /** In that match. Empty while they are a secret. */
  scores: { id: string; points: number }[]
  /** Set if its game has works to `review`. It is `due` while the room waits for that. */
  review?: 'open' | 'due'
}

/** It has no secrets, since it may be on a projector. */
export interface ClassView {
  play: string
  settings: unknown
  packs: PackListing[]
  rooms: ClassRoom[]
  /** While the rooms follow the number of pupils. */
  groupSize: number | null
  /** Null until every room's game has ended, and once the next starts. */
  debrief: 'open' | 'closed' | null
  /** It rises when an ended game is changed, so that a debrief is asked for again. */
  edits: number
}

export interface Overview {
  guests: GuestRow[]
  /** Those whom the owner removed, and may let back. */
  removed: Pick<GuestRow, 'id' | 'name' | 'tv'>[]
  class: ClassView | null
  /** How many names and texts have been held back in the class. */
  held: number
}

export interface PartyView {
  you: { id: string; name: string | null; tv: boolean }
  house: PartyRules
  standing: {
    muted: boolean
    turnedOut: boolean
    /** The name of the seat that they are asking for. */
    claims: string | null
    /** The owner said no, or the seat was given up or its player came back. */
    claimEnded: 'refused' | 'lapsed' | null
  }
  /** The owner's alone. */
  overview: Overview | null
  /** For the owner's second screen. */
  projection: ClassView | null
  /** What a class's teacher has for every screen. */
  teacher: { message: { id: number; text: string } | null; paused: boolean } | null
  notice: Notice | null
  /** The public rooms, for a guest who is in none. */
  rooms: RoomListing[]
  room: RoomView | null
}

export interface ChatLine {
  by: string
  name: string
  colour: Colour
  text: string
  /** A game's word for a line that not everyone may read. */
  note?: string
}

/** What the host sends, by event name, beside each game's streams. */
export interface HostEvents {
  welcome: { token: string; revision: number }
  /** `remainingMs` is what is left of the match's current step: clocks disagree, durations do not. */
  view: PartyView & { remainingMs: number | null }
  chat: ChatLine
  'chat history': ChatLine[]
  /** Each takes the place of that player's earlier one. */
  faces: (Face & { id: string })[]
  /** For TVs. It has no `by` while roles are secret. */
  reaction: { sticker: Sticker; by?: Pick<PlayerView, 'id' | 'colour'> }
  /** The answer to the owner's `look`: each room's latest picture. */
  canvases: {
    code: string
    players: { id: string; colour: Colour }[]
    strokes: Mark[]
    pictureId?: string
    /** What is left of the step, and about how much of the match has been played, from 0 to 1. */
    remainingMs: number | null
    shareDone: number
  }[]
  /** Tonight's, just before the party ends. */
  table: TableRow[]
  /** Sent in place of an acknowledgement, to a client that asked for none. */
  refused: Refused & { event: string }
  /** The last event on a connection. The client should not reconnect by itself. */
  closing: 'partyOver' | 'replaced' | 'flooding'
}
