import { newInkTurn, type Pictures } from '../../drawing/ink'
import { everyone, type Effects, type Player } from '../../party/contract'
import { nextLossAt, reachable, remaining } from '../../party/players'
import type { Word } from '../../words/built-in'
import { PICTURED_WORDS } from '../../words/outlines'
import { amongDecoys, offerWords } from '../../words/pool'
import { openingsOf } from './blanks'
import { scoreOf } from './scoring'
import type { Drawing, Ending, GuessState, Phase, Team } from './state'

/** A drawer who has made no mark in this time is skipped. */
export const IDLE_MS = 20_000
/** What computers are left with once every person has the word. */
const COMPUTERS_LAST_MS = 6000
const KIDS_CHOICES = 6
export const KIDS_TRIES = 2

export function durationMs({ phase: { name }, settings, extraMs }: GuessState): number {
  return name === 'over' ? 0 : settings.seconds[name] * 1000 + extraMs
}

export function picturesOf({ phase, turn }: GuessState): Pictures {
  if (phase.name === 'draw') return { days: [phase.drawing.marks], turn, nextSeq: phase.drawing.nextSeq }
  return { days: [phase.name === 'reveal' ? phase.scored.marks : []], turn, nextSeq: 0 }
}

function enter(state: GuessState, phase: Phase, now: number): void {
  state.phase = phase
  state.turn += 1
  state.extraMs = 0
  state.endsAt = now + durationMs(state)
}

const membersOf = ({ players, teamOf }: GuessState, team: Team): Player[] =>
  remaining(players).filter(({ id }) => teamOf[id] === team)

/** Last in the order, and in the smaller team. */
export function enrol(state: GuessState, id: string): void {
  if (state.order.includes(id)) return
  state.order.push(id)
  if (state.settings.teams) state.teamOf[id] = membersOf(state, 0).length > membersOf(state, 1).length ? 1 : 0
}

/** Who draws next in this round, if anyone. Teams take turns, so a smaller one's members may draw twice. */
function nextDrawerId(state: GuessState, now: number): string | undefined {
  const { order, drawerIds, teamOf, players, settings } = state
  const there = order.filter((id) => reachable(players, now).some((player) => player.id === id))
  const owed = there.filter((id) => !drawerIds.includes(id))
  if (!settings.teams) return owed[0]
  const turnsOf = (team: Team): number => drawerIds.filter((id) => teamOf[id] === team).length
  const [behind, isEven] = [turnsOf(0) > turnsOf(1) ? 1 : 0, turnsOf(0) === turnsOf(1)]
  const timesDrawn = (id: string): number => drawerIds.filter((each) => each === id).length
  const [rested] = there.filter((id) => teamOf[id] === behind).sort((a, b) => timesDrawn(a) - timesDrawn(b))
  return owed.length === 0 && isEven ? undefined : (rested ?? owed[0])
}

/** A computer needs a word that it has a picture of. So does a person whom only computers will guess, if the pool has some. */
function poolFor({ pool, players, settings }: GuessState, drawerId: string): readonly Word[] {
  const isComputer = players.some(({ id, computer }) => id === drawerId && computer)
  if (!isComputer && remaining(players).some(({ id, computer }) => id !== drawerId && !computer)) return pool
  const pictured = pool.filter(({ icon }) => icon !== undefined)
  if (pictured.length > 0) return pictured
  return isComputer ? PICTURED_WORDS.filter(({ kids }) => kids || !settings.kids) : pool
}

/** None of the `spurned` comes again, if the pool has others. */
export function offerChoice(state: GuessState, drawerId: string, now: number, spurned: readonly Word[] = []): void {
  const pool = poolFor(state, drawerId)
  const others = spurned.length > 0 ? pool.filter((word) => !spurned.some(({ id }) => id === word.id)) : pool
  const offered = offerWords(others.length > 0 ? others : pool, state.usedWordIds, state.random)
  enter(state, { name: 'choose', drawerId, offered }, now)
}

export function startTurn(state: GuessState, now: number): void {
  let drawerId = nextDrawerId(state, now)
  while (drawerId === undefined && state.round < state.settings.rounds) {
    Object.assign(state, { round: state.round + 1, drawerIds: [] })
    drawerId = nextDrawerId(state, now)
  }
  if (drawerId === undefined) return enter(state, { name: 'over', ending: 'played' }, now)
  state.drawerIds.push(drawerId)
  state.stayedIds = []
  offerChoice(state, drawerId, now)
}

export function nextTurn(state: GuessState, now: number, room: Effects): void {
  startTurn(state, now)
  room.send(everyone, 'pictures', picturesOf(state))
}

export function startDrawing(state: GuessState, drawerId: string, word: Word, now: number, room: Effects): void {
  const { random, players, settings } = state
  state.usedWordIds.add(word.id)
  const drawing: Drawing = {
    ...{ drawerId, word, marks: [], ...newInkTurn(), startedAt: now },
    guesserIds: remaining(players).flatMap(({ id }) => (id === drawerId ? [] : id)),
    ...{ solved: [], hintsGiven: 0, misses: {}, guesses: [], tries: [], isHidden: false },
    openings: { ko: openingsOf(word.ko, random), en: openingsOf(word.en, random) },
    choices: settings.kids ? amongDecoys(random, poolFor(state, drawerId), word, KIDS_CHOICES) : null,
  }
  state.revealed = null
  enter(state, { name: 'draw', drawing }, now)
  room.send(everyone, 'pictures', picturesOf(state))
}

/** Points that were earned stand, however it ends. */
export function reveal(state: GuessState, drawing: Drawing, isCutShort: boolean, now: number, room: Effects): void {
  const scored = scoreOf(state, drawing)
  const isSkipped = drawing.solved.length === 0 && (isCutShort || drawing.marks.length === 0)
  if (!isSkipped) {
    state.finished.push(scored)
    state.revealed = drawing
    room.settle()
  }
  const isLast = state.round === state.settings.rounds && nextDrawerId(state, now) === undefined
  state.stayedIds = isLast ? remaining(state.players).map(({ id }) => id) : []
  enter(state, { name: 'reveal', scored, isSkipped }, now)
}

export function endMatch(state: GuessState, ending: Ending, now: number, room: Effects): void {
  const isPlayedOut = state.stayedIds.length > 0
  if (state.phase.name === 'draw') reveal(state, state.phase.drawing, false, now, room)
  if (!isPlayedOut) state.stayedIds = []
  enter(state, { name: 'over', ending: isPlayedOut ? 'played' : ending }, now)
}

export const hasSolved = ({ solved }: Drawing, id: string): boolean => solved.some((each) => each.id === id)

export const mayGuess = (drawing: Drawing, id: string): boolean =>
  drawing.guesserIds.includes(id) && !hasSolved(drawing, id) && (drawing.misses[id]?.length ?? 0) < KIDS_TRIES

const hintAt = ({ settings: { hints, kids, seconds } }: GuessState, { startedAt, hintsGiven }: Drawing): number =>
  hintsGiven < hints && !kids
    ? startedAt + Math.round((seconds.draw * 1000 * (hintsGiven + 1)) / (hints + 1))
    : Infinity

const idleAt = ({ extraMs }: GuessState, { nextSeq, solved, startedAt }: Drawing): number =>
  nextSeq === 0 && solved.length === 0 ? startedAt + IDLE_MS + extraMs : Infinity

function advanceDrawing(state: GuessState, drawing: Drawing, now: number, room: Effects): void {
  const { players } = state
  const waitedFor = reachable(players, now).filter(({ id }) => mayGuess(drawing, id))
  if (!reachable(players, now).some(({ id }) => id === drawing.drawerId) || now >= idleAt(state, drawing))
    return reveal(state, drawing, true, now, room)
  if (waitedFor.length === 0 || now >= state.endsAt) return reveal(state, drawing, false, now, room)
  const hasPersonSolved = players.some(({ id, computer }) => !computer && hasSolved(drawing, id))
  if (hasPersonSolved && state.extraMs === 0 && waitedFor.every(({ computer }) => computer))
    state.endsAt = Math.min(state.endsAt, now + COMPUTERS_LAST_MS)
  while (now >= hintAt(state, drawing)) drawing.hintsGiven++
}

export function setWake(state: GuessState, now: number): void {
  const { phase, players, endsAt } = state
  const within = phase.name === 'draw' ? [hintAt(state, phase.drawing), idleAt(state, phase.drawing)] : []
  state.wakesAt = Math.min(endsAt, nextLossAt(players, now), ...within)
}

/** Does whatever the time, and who is there, now call for. */
export function advance(state: GuessState, now: number, room: Effects): void {
  const { phase, players, settings } = state
  const sides = settings.teams ? [membersOf(state, 0), membersOf(state, 1)] : []
  if (phase.name === 'over') return
  if (remaining(players).length < 2 || sides.some(({ length }) => length === 0)) endMatch(state, 'tooFew', now, room)
  else if (phase.name === 'draw') advanceDrawing(state, phase.drawing, now, room)
  else if (phase.name === 'choose' && !reachable(players, now).some(({ id }) => id === phase.drawerId))
    nextTurn(state, now, room)
  else if (now >= state.endsAt) {
    // Whoever does not choose is given the easiest, and still has their time to start.
    if (phase.name === 'choose' && phase.offered[0]) startDrawing(state, phase.drawerId, phase.offered[0], now, room)
    else nextTurn(state, now, room)
  }
  setWake(state, now)
}
