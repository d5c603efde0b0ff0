import { takeInk, WHOLE_KIT } from '../../drawing/ink'
import {
  HIDDEN_PICTURE,
  type Effects,
  type GameRules,
  type Input,
  type Preview,
  type Result,
  type Setup,
} from '../../party/contract'
import { peopleFirst, remaining } from '../../party/players'
import type { Refusal } from '../../protocol/refusal'
import { seededRandom, shuffled } from '../../random'
import { WORDS, type Word } from '../../words/built-in'
import { isNearMiss } from '../../words/near-miss'
import { shownWord, wordPool, type WordSource } from '../../words/pool'
import { isRightGuess, mentions } from '../../words/spelling'
import { awards } from './awards'
import { calls, hide, keepTry, retract, takeCall, works } from './calls'
import { Computer } from './computer'
import { placesOf, pointsFor, totalsOf } from './scoring'
import { guessSpec, type GuessSettings } from './spec'
import type { Drawing, GuessState } from './state'
import { advance, endMatch, enrol, mayGuess, picturesOf, setWake, startDrawing, startTurn } from './turns'
import { detailOf, knowsWord, viewFor, type GuessView } from './view'
import { guessWire, type Command } from './wire'

const GUESSES_ON_TV = 6

type Saved = Omit<GuessState, 'pool' | 'usedWordIds'>

function wordsFor(settings: GuessSettings, words: WordSource): Omit<GuessState, keyof Saved> {
  const builtIn = WORDS.filter(({ kids }) => kids || !settings.kids)
  return { pool: wordPool(settings, builtIn, words.packs), usedWordIds: words.usedIds }
}

function start({ players, settings, seed, words }: Setup<GuessSettings>, now: number): GuessState {
  const state: GuessState = {
    ...{ settings, players, random: seededRandom(seed) },
    ...wordsFor(settings, words),
    ...{ order: [], teamOf: {}, round: 1, drawerIds: [], finished: [], revealed: null, stayedIds: [] },
    ...{ phase: { name: 'over', ending: 'stopped' }, turn: 0, endsAt: now, extraMs: 0, wakesAt: now },
  }
  // People first, so that teams share the computers evenly.
  const order = peopleFirst(shuffled(state.random, players))
  for (const { id } of order) enrol(state, id)
  startTurn(state, now)
  setWake(state, now)
  return state
}

function solve(state: GuessState, drawing: Drawing, by: string, now: number): void {
  drawing.solved.push({ id: by, points: pointsFor(state, drawing, by, now), afterMs: now - drawing.startedAt })
}

function tap(state: GuessState, drawing: Drawing, by: string, index: number, now: number): Refusal | null {
  const [tapped, missed = []] = [drawing.choices?.[index], drawing.misses[by]]
  if (!drawing.choices || !mayGuess(drawing, by)) return 'outOfTurn'
  if (!tapped || missed.includes(index)) return 'noSuchChoice'
  if (tapped.id === drawing.word.id) solve(state, drawing, by, now)
  else drawing.misses[by] = [...missed, index]
  return null
}

function play(state: GuessState, by: string, { event, data }: Command, now: number, room: Effects): Refusal | null {
  const { phase } = state
  if (data.turn !== state.turn) return 'outOfTurn'
  if (phase.name === 'choose' && phase.drawerId === by && event === 'choose') {
    const word = phase.offered[data.index]
    if (word) startDrawing(state, by, word, now, room)
    return word ? null : 'noSuchChoice'
  }
  if (phase.name !== 'draw') return 'outOfTurn'
  const { drawing } = phase
  if (event === 'choose') return tap(state, drawing, by, data.index, now)
  if (drawing.drawerId !== by) return 'outOfTurn'
  const outcome = takeInk(drawing.marks, drawing, by, data, WHOLE_KIT)
  if (outcome === 'taken') room.send((viewer) => viewer !== by, 'draw', { by, ...data })
  return outcome === 'taken' || outcome === 'repeated' ? null : outcome
}

const isRight = (drawing: Drawing, by: string, text: string): boolean =>
  !drawing.choices && mayGuess(drawing, by) && isRightGuess(text, drawing.word)

const givesAway = (text: string, word: Word): boolean => mentions(text, word) || isNearMiss(text, word)

function routeChat({ phase }: GuessState, by: string, text: string): { readerIds: string[]; note?: string } | null {
  if (phase.name === 'choose')
    return by === phase.drawerId && phase.offered.some((word) => givesAway(text, word)) ? { readerIds: [] } : null
  if (phase.name !== 'draw') return null
  const { drawing } = phase
  if (knowsWord(drawing, by))
    return { readerIds: [drawing.drawerId, ...drawing.solved.map(({ id }) => id)], note: 'aside' }
  if (isRight(drawing, by, text)) return { readerIds: [], note: 'right' }
  // In Kids, typing must not tell which choice is right, so all of them are kept back alike.
  if (drawing.choices) return drawing.choices.some((word) => givesAway(text, word)) ? { readerIds: [] } : null
  return givesAway(text, drawing.word) ? { readerIds: [], ...(mayGuess(drawing, by) && { note: 'near' }) } : null
}

function update(state: GuessState, input: Input<Command>, now: number, room: Effects): Refusal | null {
  const { phase } = state
  if (input.type === 'command') {
    const refusal = play(state, input.by, input.command, now, room)
    // Past its first batch, ink changes nothing else.
    if (refusal || (input.command.event === 'draw' && input.command.data.seq > 0)) return refusal
  } else if (input.type === 'chat' && phase.name === 'draw') {
    const [{ drawing }, { by, text }] = [phase, input]
    if (isRight(drawing, by, text)) solve(state, drawing, by, now)
    else if (input.isPublic) drawing.guesses = [...drawing.guesses, { by, text }].slice(-GUESSES_ON_TV)
    const isPerson = state.players.some(({ id, computer }) => id === by && !computer)
    if (isPerson && !drawing.choices && mayGuess(drawing, by)) keepTry(drawing, by, text, now)
  } else if (input.type === 'arrival') enrol(state, input.by)
  else if (input.type === 'call') takeCall(state, input, now, room)
  else if (input.type === 'hide') hide(state, input.workId, now, room)
  else if (input.type === 'retract') retract(state, input.by, input.text)
  else if (input.type === 'stop') endMatch(state, 'stopped', now, room)
  advance(state, now, room)
  return null
}

function result(state: GuessState): Result | null {
  const { phase, finished, stayedIds } = state
  if (finished.length === 0) return null
  const ending = phase.name === 'over' ? phase.ending : stayedIds.length > 0 ? 'played' : 'stopped'
  return {
    places: placesOf(state),
    ...(ending !== 'played' && { cutShort: ending }),
    pictures: finished.map(({ marks, word: { ko, en }, isHidden }) =>
      isHidden ? HIDDEN_PICTURE : { strokes: marks, caption: { ko, en }, titles: [] },
    ),
    words: finished.map(({ word, guesserIds, solvedIds }) => ({
      id: word.id,
      ...shownWord(word),
      asked: guesserIds.length,
      found: solvedIds.length,
    })),
    detail: detailOf(state, ending),
  }
}

function preview(state: GuessState): Preview {
  const { round, phase, players, drawerIds, settings } = state
  const { pointsOf } = totalsOf(state)
  const drawn = Math.min(1, (drawerIds.length - 0.5) / Math.max(1, remaining(players).length))
  return {
    ...{ progress: { round, step: phase.name }, strokes: picturesOf(state).days[0] ?? [] },
    scores: players.map(({ id }) => ({ id, points: pointsOf(id) })),
    shareDone: (round - 1 + drawn) / settings.rounds,
  }
}

export const guessRules: GameRules<GuessSettings, GuessState, GuessView> = {
  spec: guessSpec,
  wire: guessWire,
  start,
  update: (state, input, now, room) => update(state, input as Input<Command>, now, room),
  deadline: ({ phase, wakesAt }) => (phase.name === 'over' ? null : wakesAt),
  stepEndsAt: ({ endsAt }) => endsAt,
  viewFor,
  catchUp: (state) => [{ event: 'pictures', payload: picturesOf(state) }],
  keeping: {
    save: (state) => ({ ...state, pool: null, usedWordIds: null }),
    restore: (saved: Saved, words) => ({ ...saved, ...wordsFor(saved.settings, words) }),
  },
  result,
  awards,
  routeChat,
  calls,
  preview,
  wordsInPlay: ({ phase }) =>
    phase.name === 'draw' ? [{ ...shownWord(phase.drawing.word), by: phase.drawing.drawerId }] : [],
  works,
  computer: ({ id, random, language }) => new Computer(id, random, language),
}
