import type { Colour } from '../colours'
import type { Mark } from '../drawing/marks'
import type { Pack } from '../formats/packs'
import type { PlayedRound, StoredResult } from '../formats/results'
import type { Language } from '../language'
import type { LogEntry } from '../protocol/answers'
import type { ChatLine, CupView, HostEvents, Notice, PartyRules, RoomSettings, Round } from '../protocol/events'
import type { Face } from '../protocol/face'
import type { Strength } from '../solo/rules'
import type { Award, Catalog, ComputerPlayer, GameRules, Player, Result } from './contract'

/** A match's or a Cup's result, on its way to the store. */
export interface NewResult extends Omit<Result, 'cutShort' | 'isWithheld' | 'words'> {
  id: string
  game: string
  rounds?: PlayedRound[]
}

/** All that a party needs of the world. It knows no sockets, timers or files. */
export interface Environment {
  send: (guestIds: string[], event: string, payload: unknown) => void
  /** Stores a result, in place of any earlier one with its id. The room is sent nothing more until it is on disk. */
  record: (result: NewResult, roomCode: string) => void
  /** Replaces a guest's name in all that has been stored. */
  recordName: (guestId: string, name: string) => void
  /** Reads back what `record` stored. */
  stored: { result: (id: string) => Promise<StoredResult | null>; picture: (id: string) => Promise<Mark[] | null> }
  /** A fresh string that nobody can guess. */
  secret: () => string
  /** A string that differs whenever the text does, and is best kept short. */
  digest: (text: string) => string
  packs: () => readonly Pack[]
  /** Cuts a guest's connection in such a way that their client makes a new one. */
  reconnect: (guestId: string) => void
}

export interface Guest {
  id: string
  isOwner: boolean
  /** Set for a computer. `player` is its mind in the running match, if that game seats computers. */
  computer: { player: ComputerPlayer | null; strength: Strength } | null
  language: Language
  /** A guest has a name or is a TV; until then they can enter no room. */
  name: string | null
  /** What the name could pass for. */
  likenesses: string[]
  face: Face | null
  /** The games that they have been in a room for, and so need no how-to of. */
  knownGames: string[]
  isTv: boolean
  /** The owner's second screen, which goes where they go and has none of their powers. */
  isOwnersTv: boolean
  connected: boolean
  /** Since when nothing has come from them, as when the Wi-Fi drops. It outlasts their connection. */
  silentSince: number | null
  member: Member | null
  notice: Notice | null
  /** Of the finished matches and Cups of their rooms, which they may take home. */
  resultIds: string[]
  /** By match id, what each that has ended paid towards tonight's table. */
  earnings: Record<string, { points: number; hasWon: boolean; colour: Colour }>
  /** A pupil's room. One whom the teacher put there by hand is not moved to even the rooms out. */
  group: { code: string; isByHand: boolean } | null
  /** Set by the owner. */
  isMuted: boolean
  isNameFixed: boolean
  /** Who and where they were when the owner removed them. Null for a guest who is welcome. */
  removal: { name: string | null; isTv: boolean; roomCode: string | null; wasLeader: boolean } | null
  /** The owner has let them back, so the party's lock is not for them. */
  isReadmitted: boolean
  /** Whose seat they have asked the owner for. */
  claim: Guest | null
  isClaimRefused: boolean
}

export interface Member {
  guest: Guest
  room: Room
  /** Null for a TV. Someone who is not seated came late, and waits for the next game. */
  seat: { colour: Colour; ready: boolean; seated: boolean; wish?: string | undefined; isOut?: boolean } | null
  /** They said that they were ready at a result, and so for that game again and no other. */
  wantsRematch: boolean
  awaySince: number | null
  /** The running match, or the last that they saw, in whichever room, and who they are in it. */
  seen: { match: Match; cup: Cup | null; player: Player | null } | null
  /** They have gone from the last match's result back to the lobby. */
  isInLobby: boolean
}

/** One play of a party game. A Cup's interval or a how-to is one too, and so has its clock, its pause and its late arrivals. */
export interface Match {
  id: string
  rules: GameRules
  /** Null for an interval. */
  round: Round | null
  settings: unknown
  state: { players: Player[] }
  /** An interval's: what comes next, if that is to be explained. */
  howTo: (Round & { lengthMs: number }) | null
  /** Once it is over. In a Cup, those of the earlier rounds are there too. */
  awards: (Award & { game: string })[]
  /** The state's deadline, on the match's own clock. Null once it is over. */
  endsAt: number | null
  /** Since when its clock has stood still, for the leader's pause or for a room that waits. */
  pausedAt: number | null
  isPausedByLeader: boolean
  /** Something has happened in it that its views do not show yet. */
  isStale: boolean
  /** On the party's clock. Its own is never put back past this. */
  updatedAt: number
  /** How far the match's clock has fallen behind the party's. */
  pausedMs: number
}

export interface Cup extends Pick<CupView, 'id' | 'played' | 'isReplaying' | 'ending'> {
  rounds: readonly Round[]
  /** Its `start` asked for how-tos. */
  explains: boolean
  /** As they were at its start, so that deleting one takes no round's words away. */
  packs: readonly Pack[]
}

export interface Room {
  party: PartyState
  code: string
  /** A class's rooms are numbered. The owner leads them all, and they stay open when empty. */
  number: number | null
  settings: RoomSettings
  /** In order of arrival. */
  members: Member[]
  leader: Member | null
  /** Whom the owner made its leader. A null id is nobody. */
  appointed: { guestId: string | null } | null
  /** `readerIds` may read a line besides its writer. With null, every seat may. */
  chat: { line: ChatLine; readerIds: string[] | null; logId?: number }[]
  match: Match | null
  /** The running Cup, or the one that `match` ended. */
  cup: Cup | null
  /** Set while it waits for its players: Infinity as long as none is connected, then when it goes on without the rest. */
  waitsUntil: number | null
  /** The owner chose to go on without the phones that it was waiting for. */
  hasGoneOn: boolean
}

export interface Logged extends LogEntry {
  /** Where it was typed. */
  code: string | null
  matchId: string | null
}

/** What a party keeps for its class. */
export interface Lesson {
  groupSize: number | null
  /** Oldest first. */
  log: Logged[]
  /** Ever: of entries, of those held back, of the teacher's messages, and of changes to matches that had ended. */
  counts: { entries: number; held: number; messages: number; edits: number }
  /** By guest id: text that was not sent, and so is logged only when its step ends. */
  drafts: Map<string, Omit<Logged, 'id'> & { turn: number }>
  message: string | null
  isPaused: boolean
  /** The matches that have ended since the class was last started. */
  endedIds: string[]
  isDebriefOpen: boolean
  playedWordIds: Set<string>
}

/** All of a party that is not one room's. */
export interface PartyState {
  env: Environment
  catalog: Catalog
  /** By their private token. Computers have none, and are only in their rooms. */
  guests: Map<string, Guest>
  /** How many have come, computers too, which is what gives each an id. */
  arrivals: number
  /** By code. */
  rooms: Map<string, Room>
  rules: PartyRules
  /** What the owner chose for all of a class's rooms. One of them may have been given its own since. */
  classSettings: RoomSettings
  lesson: Lesson
  /** No word is dealt twice in any room. */
  usedWordIds: Set<string>
}

export type SeatMember = Member & { seat: NonNullable<Member['seat']> }

/** Everyone but the TVs. */
export const playersOf = (room: Room): SeatMember[] =>
  room.members.filter((member): member is SeatMember => member.seat !== null)

/** The players, less those who came late. */
export const seatedIn = (room: Room): SeatMember[] => playersOf(room).filter(({ seat }) => seat.seated)

export const classRooms = ({ rooms }: PartyState): Room[] => [...rooms.values()].filter(({ number }) => number !== null)

export const hasClass = (party: PartyState): boolean => classRooms(party).length > 0

export const guestOf = ({ guests }: PartyState, id: string): Guest | undefined =>
  [...guests.values()].find((guest) => guest.id === id)

export const runningMatch = ({ match }: Room): Match | null => (match?.endsAt === null ? null : match)

/** The owner keeps every control on their TV, and wherever nobody leads. */
export const canLead = (member: Member): boolean =>
  member === member.room.leader || (member.guest.isOwner && (member.guest.isTv || member.room.leader === null))

export function tell<Event extends keyof HostEvents>(
  members: readonly Member[],
  event: Event,
  payload: HostEvents[Event],
): void {
  const guestIds = members.flatMap(({ guest }) => (guest.computer ? [] : guest.id))
  members[0]?.room.party.env.send(guestIds, event, payload)
}
