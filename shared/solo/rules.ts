import type { z } from 'zod'
import { TICKS_PER_SECOND, type Run } from '../formats/run'
import type { Random } from '../random'

export const GAME_IDS = ['friendspang', 'tower-defense', '2048'] as const
export type GameId = (typeof GAME_IDS)[number]

export const STRENGTHS = ['easy', 'normal', 'hard'] as const
export type Strength = (typeof STRENGTHS)[number]

export type Emit<Event> = (event: Event) => void

export interface Summary {
  over: boolean
  won: boolean
  /** Helped by an undo or a hint that the player asked for, and so ranked apart. */
  assisted: boolean
  score: number
  /** Up to 3, in a stage or mode that gives them. The best are kept as the player's progress. */
  stars?: number
}

/**
 * A solo game. Rules change their own state in place, in integers, and take all their luck from the seed.
 * Events tell the screen what moved; the state alone is enough to draw.
 */
export interface SoloRules<Mode = unknown, State = unknown, Action = unknown, Event = unknown> {
  id: GameId
  /** The newest rules version. Every version from 1 up must go on playing as it was released. */
  version: number
  /** Their names key the rankings. */
  modes: Record<string, Mode>
  /** More modes, in order. Each is opened by a star in the one before, and none is raced. */
  stages?: Record<string, Mode>
  /** Modes that wait for the player's choices or rest on what they have unlocked, and so cannot be raced. */
  unraced?: readonly string[]
  actionSchema: z.ZodType<Action>
  /** In a game that may go on after it is won: the action that ends it then, and is refused before. */
  retire?: Action
  /** Whether an action would mark the run as assisted. */
  isAssist?(action: Action): boolean
  /** In a game whose last move may be taken back after it has ended: the run that goes on from there. */
  takeBack?(run: Run, state: State): Run | null
  start(mode: Mode, seed: string, rulesVersion: number): State
  /** A refusal is a code that the screen can explain, and leaves the state untouched. */
  act(state: State, action: Action, emit: Emit<Event>): string | null
  /** A game without it is untimed: nothing happens between the player's actions. */
  tick?(state: State, emit: Emit<Event>): void
  summary(state: State): Summary
}

/** A computer's way of playing a solo game. It may look at all that a player could, and never at the luck to come. */
export interface SoloBot<State = unknown, Action = unknown> {
  /** About how long it takes over each action. */
  thinkTicks: Record<Strength, number>
  /** Null to wait. */
  choose(state: State, strength: Strength, random: Random): Action | null
}

export const isStage = ({ stages = {} }: SoloRules, name: string): boolean => Object.hasOwn(stages, name)

export const racedModes = ({ modes, unraced = [] }: SoloRules): string[] =>
  Object.keys(modes).filter((mode) => !unraced.includes(mode))

/** A mode or a stage by its name, which may be anything that a file says. */
export function modeOf(rules: SoloRules, name: string): unknown {
  if (isStage(rules, name)) return rules.stages?.[name]
  return Object.hasOwn(rules.modes, name) ? rules.modes[name] : undefined
}

/** How long a mode lasts by a clock of its own, if it has one. */
export function ownSeconds(rules: SoloRules, mode: string): number | null {
  const { limitTicks } = (rules.modes[mode] ?? {}) as { limitTicks?: number }
  return limitTicks === undefined ? null : limitTicks / TICKS_PER_SECOND
}

export const isTimed = (rules: SoloRules): boolean => rules.tick !== undefined

export function newRun(rules: SoloRules, mode: string, seed: string): Run {
  return { game: rules.id, rulesVersion: rules.version, mode, seed, actions: [], ticks: 0 }
}
