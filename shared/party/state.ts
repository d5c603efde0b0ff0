import type { MatchResult } from '../formats/matches'
import type { Stroke } from '../games/holymoly/ink'
import type { HolyMolyState } from '../games/holymoly/state'
import type { ChatLine, HostEvents, Notice, RoomSettings } from '../protocol/events'
import type { Colour } from './colours'

export interface FinishedMatch {
  id: string
  result: MatchResult
  pictures: Stroke[][]
}

/** All that a party needs of the world. It knows no sockets, timers or files. */
export interface Venue {
  send: <Event extends keyof HostEvents>(guestIds: string[], event: Event, payload: HostEvents[Event]) => void
  record: (match: FinishedMatch) => void
  /** A fresh string that nobody can guess. */
  secret: () => string
}

export interface Guest {
  id: string
  isOwner: boolean
  /** A guest has a name or is a TV; until then they can enter no room. */
  name: string | null
  isTv: boolean
  connected: boolean
  member: Member | null
  notice: Notice | null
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

export interface RoomMatch {
  id: string
  state: HolyMolyState
  pausedAt: number | null
  /** How far the match's clock has fallen behind the party's. */
  pausedMs: number
}

export interface Room {
  venue: Venue
  code: string
  settings: RoomSettings
  /** In order of arrival. */
  members: Member[]
  leader: Member | null
  /** A withheld line is shown to its writer alone. */
  chat: { line: ChatLine; withheld: boolean }[]
  match: RoomMatch | null
}
