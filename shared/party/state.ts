import type { Cup } from '../cup/state'
import type { Contest } from '../formats/contests'
import type { MatchResult } from '../formats/matches'
import type { Pack } from '../formats/packs'
import type { Run } from '../formats/run'
import type { Stroke } from '../games/holymoly/ink'
import type { HolyMolySettings } from '../games/holymoly/settings'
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
  /** Stores a result, in place of any earlier one with its id. The room is sent nothing more until it is on disk. */
  record: (match: FinishedMatch, roomCode: string) => void
  recordContest: (contest: FinishedContest, roomCode: string) => void
  /** Replaces a guest's name in all that has been stored. */
  recordName: (guestId: string, name: string) => void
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
  /** Who and where they were when the owner removed them. Null for a guest who is welcome. */
  removal: { name: string | null; isTv: boolean; roomCode: string | null } | null
  /** The owner has let them back, so the party's lock is not for them. */
  isReadmitted: boolean
  /** Whose seat they have asked the owner for. */
  claim: Guest | null
  isClaimRefused: boolean
}

export interface Member {
  guest: Guest
  room: Room
  /** Null for a TV. A player who is not seated came late, and waits for the next game. */
  player: { colour: Colour; ready: boolean; seated: boolean } | null
  /** They said that they were ready at a result, and so for that game again and no other. */
  wantsRematch: boolean
  awaySince: number | null
  /** The running match, or the last that they saw, in whichever room. Someone who walks in after a game has none. */
  seen: { match: RoomMatch; cup: Cup | null } | null
  /** They have gone from the last match's result back to the lobby. */
  isInLobby: boolean
}

/** The table between a Cup's rounds takes a match's place, and so has its clock, its pause and its late arrivals. */
export type Game =
  | { kind: 'holymoly'; state: HolyMolyState }
  | { kind: 'race'; state: RaceState }
  | { kind: 'interval'; state: { endsAt: number | null } }

export type RoomMatch = Game & {
  id: string
  /** Since when its clock has stood still, for the leader's pause or for a room that waits. */
  pausedAt: number | null
  isPausedByLeader: boolean
  /** How far the match's clock has fallen behind the party's. */
  pausedMs: number
  /** How many of its results, such as HolyMoly's days, have been stored. */
  storedResults: number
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
  /** Set while it waits for its players: Infinity as long as none is connected, then when it goes on without the rest. */
  waitsUntil: number | null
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
  /** What the owner chose for all of a class's rooms. One of them may have been given its own since. */
  classSettings: HolyMolySettings
  usedWordIds: Set<string>
  addComputer: (room: Room, language: Language) => Refusal | null
}
