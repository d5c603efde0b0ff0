import type { InkTurn } from '../../drawing/ink'
import type { Mark } from '../../drawing/marks'
import type { Player, Seat } from '../../party/contract'
import type { Random } from '../../random'
import type { Word } from '../../words/built-in'
import type { Choices } from './choices'
import type { DayResult } from './detail'
import type { Ending } from './result'
import type { HolyMolySettings } from './spec'

/** One who is away missed a handshake: nothing waits for them, and their turns are skipped. */
export interface HolyMolyPlayer extends Player {
  /** They left only once the last day was scored, and so keep their place. */
  hasFinished?: true
}

export interface Day {
  number: number
  word: Word
  /** Kids only. */
  choices: Choices | null
  humanId: string
  order: string[]
  /** Who is still to draw, laps included. */
  turnsLeft: string[]
  /** Why this day started over, if it did. */
  dealtAgain: 'humanLeft' | 'unplayed' | 'newWord' | null
  /** Nobody answered the last handshake, so the room's network is in doubt rather than any one player's. */
  fellSilent: boolean
  strokes: Mark[]
  /** By voter; null is an abstention. */
  ballots: Map<string, string | null>
  /** Who was still in the game when the vote closed. They get the day's points, whoever leaves after. */
  scorerIds: string[]
  /** The human's guess and the ghosts' titles, kept as they are typed. */
  answers: Map<string, { text: string; sent: boolean }>
}

export type Phase =
  | { name: 'role' }
  | { name: 'handshake'; heard: Set<string> }
  | ({ name: 'draw'; drawerId: string } & InkTurn)
  | { name: 'talk'; ready: Set<string> }
  | { name: 'vote' }
  | { name: 'guess' }
  | { name: 'result'; result: DayResult }
  | { name: 'over'; ending: Ending }

export interface HolyMolyState {
  settings: HolyMolySettings
  random: Random
  /** What the words are dealt from. */
  pool: readonly Word[]
  usedWordIds: Set<string>
  players: HolyMolyPlayer[]
  day: Day
  finished: { result: DayResult; word: Word; strokes: Mark[] }[]
  phase: Phase
  /** Counts phases. Every command names the one it was meant for, so a late one cannot land in the next. */
  turn: number
  endsAt: number
  /** What the leader has added to this phase. */
  extraMs: number
}

export function present(players: readonly Player[]): Player[] {
  return players.filter((player) => player.presence === 'here')
}

export const hasComputers = (seats: readonly Seat[]): boolean => seats.some(({ computer }) => computer)

export const hasForfeited = ({ presence, hasFinished }: HolyMolyPlayer): boolean => presence === 'left' && !hasFinished
