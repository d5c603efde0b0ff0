import type { TFunction } from 'i18next'
import type { ComponentType, ReactNode } from 'react'
import type { Run } from '../../shared/formats/run'
import type { Progress } from '../../shared/solo/progress'
import type { SoloRules } from '../../shared/solo/rules'
import type { Feed } from '../stage/feed'
import type { LoadMusic } from '../stage/music/score'
import type { Preloadable } from '../ui/preloadable'

/** What the app keeps of its owner's play at one game. */
export interface Career {
  progress: Progress
  /** The names of what they have come across, for a guide. */
  met: readonly string[]
  meet: (names: readonly string[]) => void
  /** What they last chose to set out with. */
  loadout: readonly string[]
  keepLoadout: (names: readonly string[]) => void
}

export interface ScreenProps<GameFeed = Feed> {
  feed: GameFeed
  /** False in a replay, under a cover and after the end. */
  takesInput: boolean
  /** The score to beat, if there is one. */
  best?: number
  /** Not in a race or a replay. */
  career?: Career
  /** Buttons for the screen's corner. */
  controls: ReactNode
  /** Goes over the board, and may cover it. */
  overlay?: ReactNode
  /** Given once the game has ended, if its last move may be taken back. */
  onTakeBack?: () => void
}

export interface BoardProps<GameFeed = Feed> {
  feed: GameFeed
  sidePx: number
  takesInput?: boolean
  children?: ReactNode
}

export interface TallyProps<State = unknown> {
  state: State
  /** As it was before this game, and then with this game's stars. */
  progress: Progress
}

export interface GuideProps {
  career: Career
  onClose: () => void
}

/**
 * One of the things that make up a mode, such as its map. A mode's name is its options' ids, joined by hyphens. The
 * last choice may have an option with an empty id, which the name leaves out.
 */
export interface ModeChoice {
  label: string
  options: { id: string; name: string; text?: string }[]
}

/** A solo game's face. Saving, pausing, ranking and replaying are done around it, the same for all. */
export interface SoloGame<State = unknown, Action = unknown, Event = unknown> {
  rules: SoloRules<unknown, State, Action, Event>
  Screen: Preloadable<ScreenProps<Feed<State, Action, Event>>>
  /** The screen's board alone, silent, for someone who only watches. */
  Board: Preloadable<BoardProps<Feed<State, Action, Event>>>
  HowToPlay: ComponentType<{ mode: string; allowsAssists: boolean }>
  /** The first decides which "how to play" is shown. */
  modeChoices: (t: TFunction) => ModeChoice[]
  /** The word that drops in when the game is over, and perhaps the reason. */
  lastWord: (t: TFunction, state: State) => { word: string; why?: string }
  /** For rules with `stages`: what they are called together, and the worlds that share them out evenly. */
  campaign?: (t: TFunction) => { name: string; worlds: { name: string; tint: string; Emblem: ComponentType }[] }
  /** What more stars would bring, where that is not a stage. */
  nextGoal?: (t: TFunction, progress: Progress) => string | undefined
  /** Figures to go under the last word. */
  Tally?: ComponentType<TallyProps<State>>
  /** A dialog of all that the player has come across. */
  Guide?: ComponentType<GuideProps>
  /** A dialog that looks back over a finished run. `onTry` plays on from some point of it. */
  Review?: ComponentType<{ run: Run; onTry: (run: Run) => void; onClose: () => void }>
  music: LoadMusic
  /** How near the end is, from 0 to 1, which the music follows. */
  danger: (state: State) => number
  /** For a game of planning, where a pause may be spent on moves. Otherwise a pause covers the board. */
  playsWhilePaused: boolean
  /** How many times as fast the player may run it. */
  topSpeed: number
}

/** Checks that a game's rules and screen agree on their types, which nobody else needs to know. */
export function defineGame<State, Action, Event>(game: SoloGame<State, Action, Event>): SoloGame {
  return game as unknown as SoloGame
}
