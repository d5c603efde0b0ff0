import type { Cup } from '../cup/state'
import type { Contest } from '../formats/contests'
import type { MatchResult } from '../formats/matches'
import type { Pack } from '../formats/packs'
import type { Run } from '../formats/run'
import type { Stroke } from '../games/holymoly/ink'
import type { HolyMolyState } from '../games/holymoly/state'
import type { Language } from '../language'
import type { ChatLine, HostEvents, HouseRules, Notice } from '../protocol/events'
import type { Refusal } from '../protocol/refusal'
import type { RaceState } from '../race/state'
import type { Summary } from '../solo/rules'
import type { Colour } from './colours'
import type { GuestList } from './guests'
import type { RoomSettings } from './settings'

export interface FinishedMatch {
  id: string
  result: MatchResult
  pictures: Stroke[][]
}

export interface FinishedContest extends Pick<Contest, 'id' | 'kind' | 'rounds' | 'players'> {
  /** A race's, for the rankings. */
  runs: { name: string; seconds: number; run: Run; summary: Summary }[]
}

/** All that a party needs of the world. It knows no sockets, timers or files. */
export interface Venue {
  send: <Event extends keyof HostEvents>(guestIds: string[], event: Event, payload: HostEvents[Event]) => void
  record: (match: FinishedMatch) => void
  recordContest: (contest: FinishedContest) => void
  /** A fresh string that nobody can guess. */
  secret: () => string
  packs: () => readonly Pack[]
  /** Cuts a guest's connection in such a way that their client makes a new one. */
  reconnect: (guestId: string) => void
}

export interface Guest {
  id: string
  isOwner: boolean
  isComputer: boolean
  /** A guest has a name or is a TV; until then they can enter no room. */
  name: string | null
  isTv: boolean
  connected: boolean
  member: Member | null
  notice: Notice | null
  /** Set by the owner. */
  isMuted: boolean
  isNameFixed: boolean
  isTurnedOut: boolean
  /** Whose seat they have asked the owner for. */
  claim: Guest | null
}

export interface Member {
  guest: Guest
  room: Room
  /** Null for a TV. A player who is not seated came late, and waits for the next game. */
  player: { colour: Colour; ready: boolean; seated: boolean } | null
  awaySince: number | null
  /** Someone who walks in after a game is not shown its ending. */
  sawMatch: boolean
}

/** The table between a Cup's rounds takes a match's place, and so has its clock, its pause and its late arrivals. */
export type Game =
  | { kind: 'holymoly'; state: HolyMolyState }
  | { kind: 'race'; state: RaceState }
  | { kind: 'interval'; state: { endsAt: number | null } }

export type RoomMatch = Game & {
  id: string
  pausedAt: number | null
  /** How far the match's clock has fallen behind the party's. */
  pausedMs: number
}

export interface Room {
  venue: Venue
  code: string
  /** A class's rooms are numbered. The owner leads them all, and they stay open when empty. */
  number: number | null
  settings: RoomSettings
  /** In order of arrival. */
  members: Member[]
  leader: Member | null
  /** A withheld line is shown to its writer alone. */
  chat: { line: ChatLine; withheld: boolean }[]
  match: RoomMatch | null
  /** The running Cup, or the one that `match` ended. */
  cup: Cup | null
  /** The party's: no word is dealt twice in any room. */
  usedWordIds: Set<string>
}

/** All of a party that is not one room's. */
export interface House {
  venue: Venue
  guests: GuestList
  /** By code. */
  rooms: Map<string, Room>
  rules: HouseRules
  usedWordIds: Set<string>
  addComputer: (room: Room, language: Language) => Refusal | null
}
