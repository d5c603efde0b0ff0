import type { input, output, ZodType } from 'zod'
import type { Colour } from '../colours'
import type { Mark } from '../drawing/marks'
import type { Place, Strip } from '../formats/results'
import type { Run } from '../formats/run'
import type { Language, Localised, ShownWord } from '../language'
import type { Calls, PlayedWord } from '../protocol/answers'
import type { MatchView, Round } from '../protocol/events'
import type { Refusal } from '../protocol/refusal'
import type { Random } from '../random'
import type { Strength, Summary } from '../solo/rules'
import type { WordChoice } from '../words/categories'
import type { WordSource } from '../words/pool'

export interface Seat {
  id: string
  name: string
  colour: Colour
  computer?: true
  owner?: true
}

/** A seat in a match. The room keeps these fields up to date, and a game only reads them. */
export interface Player extends Seat {
  /** `away` is set by `markAway`, and lasts until they are heard from. */
  presence: 'here' | 'away' | 'left'
  /** What they type must be shown to nobody. */
  isMuted: boolean
  language: Language
  /** Since when they have had no connection, on the match's clock. */
  droppedAt?: number
}

/** A seat's id, or null for someone who only watches. */
export type Viewer = string | null

export const everyone = (): boolean => true

export interface CommandSpec {
  schema: ZodType
  /** It seldom changes a view, so none is built unless it moves the deadline or the rules call `refresh`. */
  stream?: true
  inPause?: true
  /** Whoever leads may send it, even from the owner's TV. */
  forLeader?: true
  /** It is an `Answer`, whose text the room filters and logs. */
  isTyped?: true
}

type Commands = Record<string, CommandSpec>
export type CommandOf<Specs extends Commands> = {
  [Event in keyof Specs]: { event: Event; data: output<Specs[Event]['schema']> }
}[keyof Specs]
export type PayloadsOf<Specs extends Commands> = { [Event in keyof Specs]: input<Specs[Event]['schema']> }

/** What a client may send a game. Only the host checks it, so no guest downloads a schema. */
export interface Wire<Patch = unknown> {
  /** A change to its settings. */
  patch: ZodType<Patch>
  /** Its socket events. */
  commands: Commands
}

/** The light part of a party game, which every guest's page loads. */
export interface GameSpec<Settings = unknown, Patch = unknown> {
  /** The value of `play`, and the key of its settings. */
  id: string
  /** Where its view sits in `room`. */
  viewKey: string
  defaults: Settings
  /** Null if the result could not be played. */
  change(settings: Settings, patch: Patch): Settings | null
  /** An `audience` are `players` too, and it is for the rules to tell them apart. */
  seats(settings: Settings): { least: number; most: number; audience?: number }
  /** For a Cup: these settings, made to suit this many players, or null if none would. */
  fit(settings: Settings, players: number): Settings | null
  canPause: boolean
  /** Otherwise computers sit it out. Its rules then have a `computer`. */
  seatsComputers?: true
  /** Its computers play at the strength that the leader sets. */
  hasStrengths?: true
  /** Whoever comes during a match is added to its `players`, and is an `arrival`. Otherwise they watch. */
  seatsLateArrivals?: true
  /** Chat lines are moves too, so its players may type even where they may not chat. */
  hearsChat?: true
  /** How someone takes a moment could give their role away, so reactions name nobody while it runs. */
  hasSecretRoles?: true
  /** A class may play it. Its rules then have a `preview`, `wordsInPlay`, `works` and `calls`. */
  suitsClass?: true
  /** Its first play opens with a warm-up on each player's own screen. */
  warmsUp?: true
  /** Whether these settings are for small children, so that foul text is kept back. */
  isForKids?(settings: Settings): boolean
  /** For a game that is several, by name: the usual settings of each. A Cup's round then has settings of its own. */
  variants?: Record<string, Settings & Round>
  /** What it would deal from, so that no room starts on a pack that has been deleted. */
  words?(settings: Settings, hasComputers: boolean): WordChoice | null
  /** Fields for a room's entry in the list of rooms. */
  listing?(settings: Settings): object
}

/** One that the game's `calls` offered. */
export type Call =
  { call: 'skip' | 'add time' } | { call: 'new word'; playerId?: string } | { call: 'count guess'; guessId: string }

export type Input<Command = { event: string; data: unknown }> =
  | { type: 'command'; by: string; command: Command; leads?: boolean }
  /** For a game that `hearsChat`. A line that is not public has been shown to its writer alone. */
  | { type: 'chat'; by: string; text: string; isPublic: boolean }
  /** A player has come late, or is back from being away or removed. */
  | { type: 'arrival'; by: string }
  | { type: 'departure'; by: string }
  /** A player's `droppedAt` has changed. */
  | { type: 'connection' }
  /** Nobody was connected, and the room now goes on. */
  | { type: 'regroup' }
  /** For a game with `works`. These two, and a counted guess, may come after the match is over. */
  | { type: 'hide'; workId: string }
  /** That player's text must go, wherever it has got to. */
  | { type: 'retract'; by: string; text: string }
  | ({ type: 'call' } & Call)
  /** The teacher has seen what the room is waiting to be shown. */
  | { type: 'approval' }
  | { type: 'deadline' }
  | { type: 'stop' }

export interface StreamFrame {
  event: string
  payload: unknown
}

/** All that a game can do to its room. */
export interface Effects {
  /** For what does not travel in views. Every stream names its audience. */
  send: (to: (viewer: Viewer) => boolean, event: string, payload: unknown) => void
  markAway: (id: string) => void
  /** A stream command has changed a view after all. */
  refresh: () => void
  /** There is a new result. It is stored before anyone is sent anything, as the last one is without being asked. */
  settle: () => void
}

export interface ResultPicture {
  strokes: Mark[]
  caption: Localised
  titles: string[]
  hidden?: true
}

/** Whatever was stored in its place is erased. */
export const HIDDEN_PICTURE: ResultPicture = { strokes: [], caption: { ko: '', en: '' }, titles: [], hidden: true }

/** A picture or a text that players have handed in. */
export interface Work {
  id: string
  by: string[]
  text?: string
  marks?: Mark[]
}

/** What is settled so far. The store, the Cup, the Gallery and Friends read nothing else. */
export interface Result {
  places: Place[]
  /** Why it ended early, or would have if it ended now. */
  cutShort?: string
  /** Each keeps its index in later results, though it may become `HIDDEN_PICTURE`. */
  pictures: ResultPicture[]
  /** For a game whose pictures belong together: every picture is in one. Each keeps its index too. */
  strips?: Strip[]
  /** The room has not been shown its pictures, so they are for the store alone. */
  isWithheld?: boolean
  /** For a class's debrief. They are not stored. */
  words?: PlayedWord[]
  /** Solo runs, for the rankings. */
  runs?: { name: string; seconds: number; run: Run; summary: Summary }[]
  /** Plain data with no names in it. */
  detail: unknown
}

/** What a teacher's overview shows of a match, which may be on a projector. */
export interface Preview {
  progress: object
  strokes: Mark[]
  scores: { id: string; points: number }[]
  /** Roughly, from 0 to 1. */
  shareDone: number
  awaitsReview?: boolean
}

/** A feat of one match. The game's wording has its `name` under `awards`. */
export interface Award {
  name: string
  playerIds: string[]
  figure: number
}

/** What a computer is to be. */
export interface ComputerSeat {
  id: string
  language: Language
  strength: Strength
  random: Random
}

/** A computer in a seat. It is sent what a phone would be, and answers with a phone's commands. */
export interface ComputerPlayer<View = unknown> {
  /** When its next command is due, on the party's clock. */
  readonly dueAt: number
  see(view: View & MatchView, now: number): void
  hear(frame: StreamFrame): void
  next(now: number): { event: string; data: unknown } | undefined
}

export interface Setup<Settings = unknown> {
  id: string
  settings: Settings
  /** To be kept, as these very objects, in the state's `players`. */
  players: Player[]
  seed: string
  words: WordSource
  /** In a class: what players make must wait for the teacher before the room is shown it. */
  isReviewed: boolean
}

/** The host's part of a party game. Its `now` is the match's own clock, which stands still in a pause. */
export interface GameRules<
  Settings = unknown,
  State extends { players: Player[] } = { players: Player[] },
  View = object,
> {
  spec: GameSpec<Settings>
  wire: Wire
  /** For a check of its settings that is too heavy for the spec. */
  accepts?(settings: Settings): boolean
  start(setup: Setup<Settings>, now: number): State
  /** In place. A command has passed its schema, and is from a player who has not left or one who `leads`. A refusal changes nothing. */
  update(state: State, input: Input, now: number, room: Effects): Refusal | null
  /** Null once the match is over, and never before: that is why nobody can stall one. */
  deadline(state: State): number | null
  /** When the clock that players see runs out, for a step that has earlier deadlines within it. */
  stepEndsAt?(state: State): number
  viewFor(state: State, viewer: Viewer, language: Language): View
  /** What a viewer who has just come, or come back, may know of the streams. */
  catchUp(state: State, viewer: Viewer): StreamFrame[]
  /** A state must be plain data, to be kept through a crash. These two are for one that holds more, such as a word list. */
  keeping?: { save(state: State): unknown; restore(saved: never, words: WordSource): State }
  /** Null while nothing has been scored. */
  result(state: State): Result | null
  /** Asked once it is over, best first. */
  awards?(state: State): Award[]
  /** For a chat line that not everyone may read: who may besides its writer, and the game's word for why. */
  routeChat?(state: State, by: string, text: string): { readerIds: string[]; note?: string } | null
  /** For a game that cannot be paused: whether it may yet wait, as it stands, for a room with nobody connected. */
  canWait?(state: State): boolean
  /** What whoever leads may do just now. They may be a player, so it must give nothing away. */
  calls?(state: State): Calls
  preview?(state: State): Preview
  /** The secret words of the moment, for a teacher's private view. */
  wordsInPlay?(state: State): (ShownWord & { by?: string })[]
  /** All that can be hidden and has not been, for a teacher to look through. */
  works?(state: State): Work[]
  computer?(seat: ComputerSeat, settings: Settings): ComputerPlayer<View>
}

/** The first game is the one that a new room is set to. */
export interface Catalog<Game extends { spec: GameSpec } = GameRules> {
  games: readonly [Game, ...Game[]]
  /** Suggested line-ups, by name. */
  cups: Record<string, readonly Round[]>
  /** The one that a new room has. */
  usualCup: readonly Round[]
}
