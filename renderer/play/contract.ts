import type { TFunction } from 'i18next'
import { useSyncExternalStore, type ComponentType, type ReactNode } from 'react'
import type { SoloRules, Summary } from '../../shared/solo/rules'

export interface Frame {
  /** Game time since the last frame: none in a pause, more in a fast replay, Infinity after a seek. */
  elapsedMs: number
  /** How far it is from the state's tick to the next, from 0 to 1. */
  betweenTicks: number
}

/** All that a game's screen gets of the run it shows. */
export interface Feed<State = unknown, Action = unknown, Event = unknown> {
  /** Read it afresh each time: a seek replaces it. */
  readonly state: State
  act: (action: Action) => string | null
  onEvent: (listener: (event: Event) => void) => () => void
  onFrame: (listener: (frame: Frame) => void) => () => void
}

export interface ScreenProps<State = unknown, Action = unknown, Event = unknown> {
  feed: Feed<State, Action, Event>
  /** False in a pause, in a replay and after the end. */
  takesInput: boolean
  /** The score to beat, if there is one. */
  best?: number
  /** Buttons for the screen's corner. */
  controls: ReactNode
  /** Goes over the board, and may cover it. */
  overlay?: ReactNode
}

/** A solo game's face. Saving, pausing, ranking and replaying are done around it, the same for all. */
export interface SoloGame<State = unknown, Action = unknown, Event = unknown> {
  rules: SoloRules<unknown, State, Action, Event>
  Screen: ComponentType<ScreenProps<State, Action, Event>>
  /** Fills whatever box it is given, at a scale where about `rows` of the game's pieces fit its height. */
  Poster: ComponentType<{ rows: number }>
  HowToPlay: ComponentType<{ mode: string }>
  describeMode: (t: TFunction, mode: string) => { name: string; text: string }
  /** The word that drops in when the game is over. */
  lastWord: (t: TFunction, summary: Summary) => string
}

/** Checks that a game's rules and screen agree on their types, which nobody else needs to know. */
export function defineGame<State, Action, Event>(game: SoloGame<State, Action, Event>): SoloGame {
  return game as unknown as SoloGame
}

/** Something read off a running game. It renders again only when that reading changes. */
export function useReading<Reading extends string | number | boolean>(
  { onFrame }: Pick<Feed, 'onFrame'>,
  read: () => Reading,
): Reading {
  return useSyncExternalStore(onFrame, read)
}
