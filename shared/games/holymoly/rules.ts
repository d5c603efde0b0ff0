import { takeInk } from '../../drawing/ink'
import {
  HIDDEN_PICTURE,
  type Effects,
  type GameRules,
  type Input,
  type Preview,
  type Result,
  type Setup,
} from '../../party/contract'
import { remaining } from '../../party/players'
import type { Refusal } from '../../protocol/refusal'
import { seededRandom } from '../../random'
import { WORDS } from '../../words/built-in'
import { PICTURED_WORDS } from '../../words/outlines'
import { shownWord, wordPool, type WordSource } from '../../words/pool'
import { mentions } from '../../words/spelling'
import { awards } from './awards'
import { calls, hide, retract, takeCall, works } from './calls'
import { choicesFor } from './choices'
import { Computer } from './computer'
import { dealDay } from './deal'
import type { Detail } from './detail'
import {
  endingDue,
  endMatch,
  isLastDayScored,
  isPhaseDone,
  nextPhase,
  picturesOf,
  startDay,
  takeUpTurns,
} from './phases'
import { isDecided, withRoles } from './result'
import { matchResult, totalPoints } from './scoring'
import { HANDSHAKE_WAIT_MS, holyMolySpec, lapsFor, PRESETS, type HolyMolySettings } from './spec'
import { hasComputers, type HolyMolyState } from './state'
import { viewFor, type HolyMolyView } from './view'
import { holyMolyWire, type Command } from './wire'

type Saved = Omit<HolyMolyState, 'pool' | 'usedWordIds'>

/** Computers can draw only the words that have a picture, so with them own packs are off. */
function wordsFor(
  { settings, players }: Pick<Saved, 'settings' | 'players'>,
  words: WordSource,
): Omit<HolyMolyState, keyof Saved> {
  const withComputers = hasComputers(players)
  const builtIn = (withComputers ? PICTURED_WORDS : WORDS).filter(({ kids }) => kids || !settings.kids)
  return { pool: wordPool(settings, builtIn, withComputers ? [] : words.packs), usedWordIds: words.usedIds }
}

function start({ players, settings: chosen, seed, words }: Setup<HolyMolySettings>, now: number): HolyMolyState {
  // The guides would tell the category anyway.
  const settings: HolyMolySettings = hasComputers(players) ? { ...chosen, hint: 'easy' } : chosen
  const dealer = { settings, players, random: seededRandom(seed), ...wordsFor({ settings, players }, words) }
  const endsAt = now + settings.seconds.role * 1000
  return { ...dealer, day: dealDay(dealer, 1), finished: [], phase: { name: 'role' }, turn: 1, endsAt, extraMs: 0 }
}

function handshake(state: HolyMolyState, by: string, turn: number, now: number, room: Effects): Refusal | null {
  const { phase } = state
  // A slow client still needs its answer, or it would reconnect.
  if (turn < state.turn) room.send((viewer) => viewer === by, 'get next turn', 'success')
  else if (turn > state.turn || phase.name !== 'handshake') return 'outOfTurn'
  else {
    if (phase.heard.size === 0) state.endsAt = now + HANDSHAKE_WAIT_MS
    phase.heard.add(by)
    if (isPhaseDone(state)) room.refresh()
  }
  return null
}

/** Neither role is ever refused differently from the other. */
function play(state: HolyMolyState, by: string, { event, data }: Command, now: number, room: Effects): Refusal | null {
  const { phase, day, players } = state
  const preset = PRESETS[state.settings.preset]
  if (event === 'send next turn') return handshake(state, by, data.turn, now, room)
  if (data.turn !== state.turn) return 'outOfTurn'
  switch (event) {
    case 'draw': {
      if (phase.name !== 'draw' || phase.drawerId !== by) return 'outOfTurn'
      const outcome = takeInk(day.strokes, phase, by, data, preset)
      if (outcome === 'taken') room.send((viewer) => viewer !== by, 'draw', { by, ...data })
      return outcome === 'taken' || outcome === 'repeated' ? null : outcome
    }
    case 'end turn':
      if (phase.name !== 'draw' || phase.drawerId !== by) return 'outOfTurn'
      if (!preset.canHurry) return 'notInPreset'
      nextPhase(state, now, room)
      return null
    case 'end talk':
      if (phase.name !== 'talk') return 'outOfTurn'
      if (!preset.canHurry) return 'notInPreset'
      phase.ready.add(by)
      return null
    case 'vote':
      if (phase.name !== 'vote') return 'outOfTurn'
      if (data.playerId === by) return 'ownVote'
      if (data.playerId !== null && !remaining(players).some(({ id }) => id === data.playerId)) return 'noSuchPlayer'
      day.ballots.set(by, data.playerId)
      return null
    case 'answer':
      if (phase.name !== 'guess' || day.answers.get(by)?.sent) return 'outOfTurn'
      if (choicesFor(day, by)?.every(({ ko, en }) => ![ko, en, ''].includes(data.text))) return 'notInPreset'
      day.answers.set(by, { text: data.text, sent: data.send })
      return null
  }
}

/** What has been decided stands: a closed vote is scored as it was cast, and the last day's result is the match's. */
function depart(state: HolyMolyState, id: string, now: number, room: Effects): void {
  const { day, phase, players } = state
  for (const player of players) if (player.id === id && isLastDayScored(state)) player.hasFinished = true
  if (phase.name === 'guess' || isLastDayScored(state)) {
    if (remaining(players).length === 0) while (state.phase.name !== 'over') nextPhase(state, now, room)
    return
  }
  for (const [by, choice] of day.ballots) if (by === id || choice === id) day.ballots.delete(by)
  const ending = endingDue(state)
  if (ending) endMatch(state, ending, now)
  else if (id === day.humanId && phase.name !== 'result') startDay(state, 'humanLeft', now, room)
}

function update(state: HolyMolyState, input: Input<Command>, now: number, room: Effects): Refusal | null {
  if (input.type === 'command') {
    const refusal = play(state, input.by, input.command, now, room)
    if (refusal || input.command.event === 'draw') return refusal
  } else if (input.type === 'stop') endMatch(state, endingDue(state) ?? 'stopped', now)
  else if (input.type === 'deadline') nextPhase(state, now, room)
  else if (input.type === 'call') takeCall(state, input, now, room)
  else if (input.type === 'hide') hide(state, input.workId, now, room)
  else if (input.type === 'retract') retract(state, input.by, input.text, room)
  else if (input.type === 'regroup') takeUpTurns(state, now)
  else if (input.type === 'departure') depart(state, input.by, now, room)
  // Someone who is let back may have missed the deal.
  else if (input.type === 'arrival' && !state.day.order.includes(input.by)) state.day.order.push(input.by)
  if (isPhaseDone(state)) nextPhase(state, now, room)
  return null
}

/** The match as it ended, or as it would if it were stopped now. */
function result(state: HolyMolyState): Result | null {
  const whole = matchResult(state, state.phase.name === 'over' ? state.phase.ending : (endingDue(state) ?? 'stopped'))
  if (!isDecided(whole)) return null
  const { preset, ending, sides, days } = whole
  return {
    places: withRoles(whole),
    ...(ending !== 'played' && { cutShort: ending }),
    pictures: state.finished.map(({ strokes, result: { word, titles, hidden } }) =>
      hidden ? HIDDEN_PICTURE : { strokes, caption: { ko: word.ko, en: word.en }, titles },
    ),
    words: state.finished.map(({ word, result: { guessed } }) => ({
      id: word.id,
      ...shownWord(word),
      asked: 1,
      found: Number(guessed),
    })),
    detail: { preset, ending, sides, days } satisfies Detail,
  }
}

/** How much of a day has gone when each step after the drawing starts. */
const DAY_DONE: Partial<Record<string, number>> = { talk: 0.6, vote: 0.75, guess: 0.85, result: 0.95, over: 1 }

function preview(state: HolyMolyState): Preview {
  const { day, phase, settings, players } = state
  const drawn = 1 - day.turnsLeft.length / (day.order.length * lapsFor(settings, day.order.length))
  return {
    ...{ progress: { day: day.number, step: phase.name }, strokes: day.strokes },
    scores: settings.preset === 'classic' ? [] : players.map(({ id }) => ({ id, points: totalPoints(state, id) })),
    shareDone: (day.number - 1 + (DAY_DONE[phase.name] ?? 0.55 * drawn)) / settings.days,
  }
}

export const holyMolyRules: GameRules<HolyMolySettings, HolyMolyState, { game: HolyMolyView }> = {
  spec: holyMolySpec,
  wire: holyMolyWire,
  start,
  update: (state, input, now, room) => update(state, input as Input<Command>, now, room),
  deadline: (state) => (state.phase.name === 'over' ? null : state.endsAt),
  viewFor: (state, viewer) => ({ game: viewFor(state, viewer) }),
  catchUp: (state) => [{ event: 'pictures', payload: picturesOf(state) }],
  keeping: {
    save: (state) => ({ ...state, pool: null, usedWordIds: null }),
    restore: (saved: Saved, words) => ({ ...saved, ...wordsFor(saved, words) }),
  },
  result,
  awards,
  // It is asked of both roles alike, so the answer tells nobody anything.
  routeChat: ({ phase, day }, _by, text) =>
    phase.name !== 'result' && mentions(text, day.word) ? { readerIds: [] } : null,
  calls,
  preview,
  wordsInPlay: ({ day }) => [shownWord(day.word)],
  works,
  computer: ({ id, random, language }, settings) => new Computer(id, settings, random, language),
}
