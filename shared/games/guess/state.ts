import type { InkTurn } from '../../drawing/ink'
import type { Mark } from '../../drawing/marks'
import type { Language } from '../../language'
import type { Player } from '../../party/contract'
import type { Random } from '../../random'
import type { Word } from '../../words/built-in'
import type { GuessSettings } from './spec'

export type Team = 0 | 1
export type Ending = 'played' | 'tooFew' | 'stopped'

/** One player's picture of one word. */
export interface Drawing extends InkTurn {
  drawerId: string
  word: Word
  marks: Mark[]
  startedAt: number
  /** Fixed when the word is chosen, so a late arrival joins at the next turn. */
  guesserIds: string[]
  /** In the order in which they got it. */
  solved: { id: string; points: number; afterMs: number }[]
  hintsGiven: number
  /** The order in which each spelling's letters open. */
  openings: Record<Language, number[]>
  /** Kids only: what can be tapped, and each player's wrong taps. */
  choices: Word[] | null
  misses: Record<string, number[]>
  /** The latest that everyone could read, for the TV. */
  guesses: { by: string; text: string }[]
  /** Some of each player's wrong guesses, any of which the leader may count. */
  tries: { id: number; by: string; text: string; at: number }[]
  isHidden: boolean
}

/** A drawing that is over, and what it earned. */
export interface Scored extends Pick<Drawing, 'drawerId' | 'word' | 'marks' | 'guesserIds' | 'isHidden'> {
  solvedIds: string[]
  first: Drawing['solved'][number] | undefined
  gains: Record<string, number>
  teamGains: [number, number]
}

export type Phase =
  | { name: 'choose'; drawerId: string; offered: Word[] }
  | { name: 'draw'; drawing: Drawing }
  /** A skipped drawing is shown, but neither scored nor kept. */
  | { name: 'reveal'; scored: Scored; isSkipped: boolean }
  | { name: 'over'; ending: Ending }

export interface GuessState {
  settings: GuessSettings
  random: Random
  pool: readonly Word[]
  usedWordIds: Set<string>
  players: Player[]
  /** The players' ids, in the order in which they draw. */
  order: string[]
  /** Empty without teams. */
  teamOf: Record<string, Team>
  round: number
  /** Who has had a turn in this round. */
  drawerIds: string[]
  finished: Scored[]
  /** The last of those, until the next drawing starts. */
  revealed: Drawing | null
  /** Those who were still there when the last drawing ended. */
  stayedIds: string[]
  phase: Phase
  turn: number
  endsAt: number
  /** What the leader has added to this phase. */
  extraMs: number
  /** The next hint, the end of an idle drawer's time, or the like. */
  wakesAt: number
}
