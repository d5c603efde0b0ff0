import type { CupView } from '../cup/state'
import type { InkBatch, Pictures, Stroke } from '../games/holymoly/ink'
import type { HolyMolySettings } from '../games/holymoly/settings'
import type { HolyMolyView, PhaseView } from '../games/holymoly/view'
import type { Colour } from '../party/colours'
import type { RoomSettings } from '../party/settings'
import type { RunNews, Standing } from '../race/batch'
import type { RaceView } from '../race/state'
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

export interface RoomListing {
  code: string
  /** Set in a class. */
  number: number | null
  leaderName: string | null
  play: RoomSettings['play']
  preset: HolyMolySettings['preset']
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
}

export interface MatchView {
  id: string
  paused: boolean
  game: HolyMolyView
}

export interface RoomView {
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
  /** The running game, or the last one for those who saw it: HolyMoly's as `match`, or a race. */
  match: MatchView | null
  race: (RaceView & { id: string }) | null
  cup: CupView | null
}

/** The owner's switches for the whole party. */
export interface HouseRules {
  locked: boolean
  chat: boolean
  roomMaking: boolean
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
}

export interface ClassRoom {
  code: string
  number: number
  players: PlayerView[]
  /** The class's, unless the room has been given its own. */
  settings: HolyMolySettings
  startRefusal: Refusal | null
  waiting: boolean
  game: { day: number; step: PhaseView['name']; paused: boolean } | null
}

export interface Overview {
  guests: GuestRow[]
  /** Those whom the owner removed, and may let back. */
  removed: Pick<GuestRow, 'id' | 'name' | 'tv'>[]
  class: { settings: HolyMolySettings; packs: PackListing[]; rooms: ClassRoom[] } | null
}

export interface PartyView {
  you: { id: string; name: string | null; tv: boolean }
  house: HouseRules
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
}

/** Everything the host sends, by event name. */
export interface HostEvents {
  welcome: { token: string }
  /** `remainingMs` is what is left of the match's current step: clocks disagree, durations do not. */
  view: PartyView & { remainingMs: number | null }
  chat: ChatLine
  'chat history': ChatLine[]
  draw: InkBatch & { by: string }
  pictures: Pictures
  standings: { raceId: string; standings: Standing[] }
  /** To a watcher, how every run goes on. To a racer, their own, on returning or when it is refused. */
  runs: { raceId: string; runs: RunNews[] }
  /** The answer to the owner's `look`: each room's latest picture. */
  canvases: { code: string; players: { id: string; colour: Colour }[]; strokes: Stroke[] }[]
  'get next turn': 'success'
  /** Sent in place of an acknowledgement, to a client that asked for none. */
  refused: Refused & { event: string }
  /** The last event on a connection. The client should not reconnect by itself. */
  closing: 'partyOver' | 'replaced' | 'flooding'
}
