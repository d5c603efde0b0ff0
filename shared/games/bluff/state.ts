import type { Mark } from '../../drawing/marks'
import type { Player } from '../../party/contract'
import { isMuted, type Desk, type Steps } from '../../party/desks'
import type { Random } from '../../random'
import type { Word } from '../../words/built-in'
import type { Detail } from './detail'
import type { BluffSettings } from './spec'

export type Ending = Detail['ending']

export interface Title {
  text: string
  /** None for the truth, and for a decoy. */
  by: string[]
  isTruth: boolean
  isHidden: boolean
}

export interface Drawing {
  id: string
  artistId: string
  prompt: Word
  marks: Mark[]
  isHidden: boolean
  /** The list, once the fakes are in. */
  titles: Title[]
  /** Indexes into it, by player or member of the audience. */
  picks: Record<string, number>
  /** Set when it is revealed. */
  gains: Record<string, number>
}

export type Phase =
  | { name: 'draw'; desks: Desk[] }
  | { name: 'title'; drawing: Drawing; desks: Desk[] }
  /** A class waits for its teacher: with no `drawing`, to see the pictures, and with one, its titles. */
  | { name: 'review'; drawing: Drawing | null }
  | { name: 'choose' | 'reveal'; drawing: Drawing }
  | { name: 'over'; ending: Ending }

export interface BluffState extends Steps {
  settings: BluffSettings
  random: Random
  isReviewed: boolean
  /** By player, one for each round. Whoever has none is in the audience. */
  prompts: Record<string, Word[]>
  /** Prompts that nobody draws, to fill out a list. */
  decoys: Word[]
  round: number
  /** The round's pictures that are still to come, and how many it had. */
  queue: Drawing[]
  roundSize: number
  revealed: Drawing[]
  /** Those who were still there for the last reveal, and keep their places. */
  stayedIds: string[]
  phase: Phase
}

export const isContestant = ({ prompts }: BluffState, id: string | null): boolean =>
  id !== null && Object.hasOwn(prompts, id)

export const contestants = (state: BluffState): Player[] => state.players.filter(({ id }) => isContestant(state, id))

/** Whether it may be shown and picked. */
export const isListed = (state: BluffState, { isHidden, by }: Title): boolean =>
  !isHidden && (by.length === 0 || !by.every((id) => isMuted(state, id)))

/** The picture that the room is looking at. */
export const drawingOf = ({ phase }: BluffState): Drawing | null => ('drawing' in phase ? phase.drawing : null)

/** It is by a title's place in the list, and so says nothing of what the title is. */
export const titleId = ({ id }: Pick<Drawing, 'id'>, index: number): string => `${id}.${index}`
