import { newInkTurn, takeInk, WHOLE_KIT, type InkBatch, type InkTurn, type Pictures } from '../drawing/ink'
import { isBlank, type Mark } from '../drawing/marks'
import { EXTRA_TIME } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import type { Answer } from './commands'
import type { Effects, Player } from './contract'
import { nextLossAt, reachable } from './players'

/** After the clock that players see, for what was on their screens to arrive. */
export const LAST_INK_MS = 700
/** What is left once most are done: a share of the step, but never less than it takes to finish a thought. */
const HURRY = { share: 0.25, leastMs: 12_000 }

/** One player's work in a step where everybody works at once. Nobody else is sent any of it. */
export interface Desk extends InkTurn {
  by: string
  makes: 'picture' | 'text'
  marks: Mark[]
  text: string
  isDone: boolean
}

/** The part of a state that keeps its time. */
export interface Steps {
  players: Player[]
  turn: number
  durationMs: number
  endsAt: number
  wakesAt: number
  /** The leader has added time to this step, so it is not hurried. */
  isExtended?: boolean
}

export type DeskCommand =
  | { event: 'draw'; data: InkBatch }
  | { event: 'answer'; data: Answer }
  | { event: 'end turn'; data: { turn: number; done: boolean } }

export function newDesk(by: string, makes: Desk['makes']): Desk {
  return { by, makes, marks: [], text: '', isDone: false, ...newInkTurn() }
}

export function startStep(steps: Steps, durationMs: number, now: number): void {
  Object.assign(steps, {
    turn: steps.turn + 1,
    isExtended: false,
    durationMs: Math.round(durationMs),
    endsAt: now + Math.round(durationMs),
  })
}

export function changeClock(steps: Steps, call: 'skip' | 'add time', now: number): void {
  if (call === 'skip') steps.endsAt = Math.min(steps.endsAt, now)
  else
    Object.assign(steps, {
      isExtended: true,
      endsAt: steps.endsAt + EXTRA_TIME.eachMs,
      durationMs: steps.durationMs + EXTRA_TIME.eachMs,
    })
}

/** Whatever of it has not been handed in yet. */
export function retractFrom(desks: readonly Desk[], by: string, text: string): void {
  for (const desk of desks) if (desk.by === by && desk.text === text) desk.text = ''
}

/** Done can be taken back, by `end turn` or by a new draft. */
export function workAt(desk: Desk, { event, data }: DeskCommand, room: Effects): Refusal | null {
  if (event === 'draw') {
    const outcome = desk.makes === 'picture' ? takeInk(desk.marks, desk, desk.by, data, WHOLE_KIT) : 'outOfTurn'
    return outcome === 'taken' || outcome === 'repeated' ? null : outcome
  }
  if (event === 'answer' && desk.makes !== 'text') return 'outOfTurn'
  const isDone = event === 'answer' ? data.send : data.done
  if (isDone || desk.isDone) room.refresh()
  Object.assign(desk, { isDone }, event === 'answer' && { text: data.text })
  return null
}

/** Shortens the clock once most people are done. Those who draw and those who write are counted apart. */
export function hurry(steps: Steps, desks: readonly Desk[], now: number): void {
  const people = reachable(steps.players, now).filter(({ computer }) => !computer)
  const theirs = desks.filter(({ by }) => people.some(({ id }) => id === by))
  const isMostlyDone = ({ makes }: Desk): boolean => {
    const alike = theirs.filter((desk) => desk.makes === makes)
    return 2 * alike.filter(({ isDone }) => isDone).length > alike.length
  }
  if (steps.isExtended || theirs.length === 0 || !theirs.every(isMostlyDone)) return
  steps.endsAt = Math.min(steps.endsAt, now + Math.max(HURRY.leastMs, Math.round(HURRY.share * steps.durationMs)))
}

export function isWorkOver({ players, endsAt }: Steps, desks: readonly Desk[], now: number): boolean {
  const there = reachable(players, now)
  return now >= endsAt + LAST_INK_MS || desks.every(({ by, isDone }) => isDone || !there.some(({ id }) => id === by))
}

export function setWake(steps: Steps, isAtWork: boolean, now: number): void {
  steps.wakesAt = Math.min(steps.endsAt + (isAtWork ? LAST_INK_MS : 0), nextLossAt(steps.players, now))
}

/** What is on a desk counts whether or not it was sent, unless its player walked out on it. */
export function handedIn<Each extends Desk>({ players }: Steps, desks: readonly Each[]): Each[] {
  const hasLeft = ({ by }: Desk): boolean => players.some(({ id, presence }) => id === by && presence === 'left')
  return desks.filter((desk) => (desk.text !== '' || !isBlank(desk.marks)) && (desk.isDone || !hasLeft(desk)))
}

export const doneIdsOf = (desks: readonly Desk[]): string[] => desks.flatMap(({ by, isDone }) => (isDone ? by : []))

/** For the `pictures` stream: what a viewer is shown, and last of all their own picture if they are drawing. */
export function picturesAt({ turn }: Steps, shown: Mark[] | undefined, desk?: Desk): Pictures {
  const days = [shown, desk?.makes === 'picture' ? desk.marks : undefined].filter((marks) => marks !== undefined)
  return { days: days.length > 0 ? days : [[]], turn, nextSeq: desk?.nextSeq ?? 0 }
}

export const isMuted = ({ players }: Steps, by: string): boolean =>
  players.some((each) => each.id === by && each.isMuted)
