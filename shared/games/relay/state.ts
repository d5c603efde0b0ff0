import type { Mark } from '../../drawing/marks'
import { isMuted, type Desk, type Steps } from '../../party/desks'
import type { Word } from '../../words/built-in'
import type { RelaySettings } from './spec'

export type Ending = 'played' | 'tooFew' | 'stopped'

/** A sentence or a picture. */
export interface Page {
  id: string
  by: string
  text?: string
  /** `index` is its place among the result's pictures. */
  picture?: { index: number; marks: Mark[] }
  lovedBy: string[]
  isHidden: boolean
}

export interface Chain {
  /** What is drawn when the chain has nothing to work from. */
  opening: Word
  wasOpeningDrawn: boolean
  /** A step in which nothing was handed in adds none. */
  pages: Page[]
}

export interface ChainDesk extends Desk {
  chain: number
}

export interface AlbumPhase {
  name: 'album'
  chain: number
  /** How many of the chain's pages have been turned. */
  shown: number
  /** That the chain started from. It is found after each change, being too slow to find for every viewer. */
  word?: Word | undefined
}

export type Phase =
  /** In Copy, each player first has a `look` at the page before. */
  { name: 'look' | 'work'; desks: ChainDesk[] } | { name: 'review' } | AlbumPhase | { name: 'over'; ending: Ending }

export interface RelayState extends Steps {
  settings: RelaySettings
  /** The ids of those who have chains. Whoever came late is not among them. */
  order: string[]
  offsets: number[]
  chains: Chain[]
  /** By player. */
  suggestions: Record<string, Word[]>
  /** From 0. */
  step: number
  pictureCount: number
  /** A class that plays from its own lists alone is asked to write its first sentences about their words. */
  setsWords: boolean
  /** Until a class's teacher has had the chance to see the pages. */
  isWithheld: boolean
  /** Set once the making has ended. */
  ending: Ending | null
  /** Those who were still there when the album opened, and keep their places. */
  stayedIds: string[]
  phase: Phase
}

/** Whether anyone may be shown it. */
export const isReal = (state: RelayState, { isHidden, picture, by }: Page): boolean =>
  !isHidden && (picture !== undefined || !isMuted(state, by))

export const realPages = (state: RelayState, pages: readonly Page[] = []): Page[] =>
  pages.filter((page) => isReal(state, page))

export function deskOf({ phase }: RelayState, viewer: string | null): ChainDesk | undefined {
  return 'desks' in phase ? phase.desks.find(({ by }) => by === viewer) : undefined
}
