import type { TFunction } from 'i18next'
import type { ComponentType, ReactNode } from 'react'
import type { StoredResult } from '../../shared/formats/results'
import type { GameLink } from '../../shared/link'
import type { GameSpec, Seat } from '../../shared/party/contract'
import type { MatchView, PackListing, RoomListing } from '../../shared/protocol/events'
import type { Payloads, Send } from '../../shared/protocol/messages'
import type { GameTexts, Wording } from '../i18n'
import type { Countdown } from '../stage/countdown'
import type { LoadMusic } from '../stage/music/score'
import type { LoadPicture } from '../match/Keepsake'
import type { Preloadable } from '../ui/preloadable'

export interface SettingsProps<Settings = unknown, Patch = unknown> {
  settings: Settings
  packs: readonly PackListing[]
  disabled: boolean
  /** Who has the seats, besides whoever is looking. */
  company?: 'people' | 'computers' | 'both'
  isClass?: boolean
  /** The owner's way to write packs. */
  packsButton?: ReactNode
  /** The room's own switches, for a form that has a place for them. `strict` is for a game that marks players away. */
  switches?: { privacy: ReactNode; strict: ReactNode }
  onChange: (patch: Patch) => void
}

export interface ResultProps<View = unknown, Streams = unknown> {
  view: View & MatchView
  streams: Streams
  youId: string
  /** The match has just ended, so it is celebrated. */
  isLive: boolean
  loadPicture: LoadPicture
  /** To go under the podium. */
  awards: ReactNode
  /** Takes one of the game's works off every screen. It is there only for the leader and the owner. */
  onHide?: ((workId: string) => void) | undefined
}

/** All that a game's screen is given. It can reach no socket and no store. */
export interface MatchScreenProps<View = unknown, Streams = unknown, Commands = Payloads> extends Omit<
  ResultProps<View, Streams>,
  'isLive' | 'loadPicture' | 'awards'
> {
  awayIds: readonly string[]
  countdown: Countdown
  isOnline: boolean
  canLead: boolean
  /** This screen is nobody's, so it makes no moves but the leader's. */
  isTv: boolean
  /** A practice with prompts. */
  isCoached: boolean
  send: Send<Commands>
  /** The room's own parts: its buttons, what it says in a pause, and its chat or QR code. A prompt asks for a move by chat. */
  frame: { controls: ReactNode; mute: ReactNode; whilePaused: ReactNode; side: (prompt?: string) => ReactNode }
}

export interface WarmUpProps<Settings = unknown> {
  settings: Settings
  /** To the start of the match. */
  countdown: Countdown
  controls: ReactNode
  /** The leader's way to cut it short. */
  startButton: ReactNode
}

/** What the TV tells the room in one step. */
export interface Cue {
  text: string
  /** Those whom the step waits for, where that is no secret. */
  waitingFor?: readonly Pick<Seat, 'id' | 'name' | 'colour'>[]
  /** The length of a step that is played against the clock, whose end the music tightens for. */
  durationMs?: number
}

/** A game against computers: how many, and the change to the game's settings. */
export interface Practice {
  computers: number
  patch: unknown
  isCoached: boolean
}

export interface PractiseProps {
  isFirstTime: boolean
  /** Why the last try did not start. */
  trouble: ReactNode
  onStart: (practice: Practice) => void
  onClose: () => void
}

export interface SummaryProps {
  result: StoredResult
  loadPicture: LoadPicture
}

/**
 * A party game's face. Every guest loads it, so its heavier parts should be `lazy`, and those that a match shows `preloadable`.
 * Its wording has a `name` and may have `refusals`, `endings`, `pitch`, three lines of `howTo`, `awards`, `cupNote`, `computersNote` and `reconnecting`.
 */
export interface PartyFace<
  Settings = unknown,
  Patch = unknown,
  View = unknown,
  Streams = unknown,
  Commands = Payloads,
> {
  spec: GameSpec<Settings, Patch>
  wording: Wording<GameTexts>
  /** Called once for a connection, since streams can arrive before a screen does. Its screens are given the result. */
  connect: (link: GameLink) => Streams
  /** Fetches whatever its screens need besides themselves, while the room is still in the lobby. */
  preload?: (settings: Settings) => Promise<unknown>
  /** A few words for each main setting. */
  describe: (t: TFunction, settings: Settings, packs: readonly PackListing[]) => string[]
  /** Of what its spec put in the list of rooms, and what its rules put in a teacher's overview. */
  describeListing?: (t: TFunction, listing: RoomListing) => string
  describeProgress?: (t: TFunction, progress: object) => string
  /** Null once it is over. */
  cue?: (t: TFunction, view: View) => Cue | null
  /** Without it, the lobby's plays on. */
  music?: LoadMusic
  SettingsForm: ComponentType<SettingsProps<Settings, Patch>>
  /** For a game with variants: the settings of one of a Cup's rounds. */
  RoundFields?: ComponentType<SettingsProps<Settings, Patch>>
  /** A dialog. With no settings, it tells of them all. */
  HowToPlay: ComponentType<{ settings?: Settings; onClose: () => void }>
  /** A seat's or the TV's. */
  Screen: Preloadable<MatchScreenProps<View, Streams, Commands>>
  Result: Preloadable<ResultProps<View, Streams>>
  /** For a game that `warmsUp`. */
  WarmUp?: Preloadable<WarmUpProps<Settings>>
  /** For the lobby: its picture, and about how long a match takes. */
  Poster?: ComponentType
  minutes?: (settings: Settings, players: number) => number
  /** A dialog, for a game that seats computers. With one, the game is on the home screen. */
  Practise?: ComponentType<PractiseProps>
  /** For a game with a table of wins. */
  history?: {
    /** Wins are counted by these too. Its wording names each under `roles` and `record`. */
    roles?: readonly string[]
    /** In place of the winners' names. */
    Headline?: ComponentType<Pick<SummaryProps, 'result'>>
    Summary: ComponentType<SummaryProps>
  }
}

/** Checks that a game's spec, streams and screens agree on their types, which nobody else needs to know. */
export function defineFace<Settings, Patch, View, Streams, Commands = Payloads>(
  face: PartyFace<Settings, Patch, View, Streams, Commands>,
): PartyFace {
  return face as unknown as PartyFace
}
