import {
  everyone,
  HIDDEN_PICTURE,
  type Effects,
  type GameRules,
  type Input,
  type Result,
  type Setup,
  type Preview,
} from '../../party/contract'
import { setWake, workAt } from '../../party/desks'
import type { Refusal } from '../../protocol/refusal'
import { seededRandom } from '../../random'
import type { Word } from '../../words/built-in'
import { shownWord } from '../../words/pool'
import { awards } from './awards'
import { calls, hide, retract, takeCall, works } from './calls'
import { Computer } from './computer'
import { deal } from './deal'
import { advance, endMatch, endReview, nextDrawing, picturesFor, startRound } from './phases'
import { detailOf, placesOf, pointsOf } from './scoring'
import { bluffSpec, type BluffSettings } from './spec'
import { contestants, drawingOf, isContestant, isListed, type BluffState, type Drawing } from './state'
import { gistOf, isTheTruth } from './titles'
import { viewFor, type BluffView } from './view'
import { bluffWire, type Command } from './wire'

function start(setup: Setup<BluffSettings>, now: number): BluffState {
  const { players, settings, seed, isReviewed } = setup
  const random = seededRandom(seed)
  const state: BluffState = {
    ...{ settings, players, random, isReviewed, ...deal(setup, random) },
    ...{ round: 0, queue: [], roundSize: 0, revealed: [], stayedIds: [] },
    ...{ phase: { name: 'over', ending: 'stopped' }, turn: 0, durationMs: 0, endsAt: now, wakesAt: now },
  }
  startRound(state, now)
  setWake(state, true, now)
  return state
}

function choose(state: BluffState, drawing: Drawing, by: string, index: number): Refusal | null {
  const title = drawing.titles[index]
  if (by === drawing.artistId) return 'outOfTurn'
  if (!title || !isListed(state, title)) return 'noSuchChoice'
  if (title.by.includes(by)) return 'ownTitle'
  drawing.picks[by] = index
  return null
}

function play(
  state: BluffState,
  input: Input<Command> & { type: 'command' },
  now: number,
  room: Effects,
): Refusal | null {
  const [{ phase }, { by, command, leads }] = [state, input]
  if (command.data.turn !== state.turn) return 'outOfTurn'
  if (command.event === 'choose')
    return phase.name === 'choose' ? choose(state, phase.drawing, by, command.data.index) : 'outOfTurn'
  if (phase.name === 'reveal' && command.event === 'end turn') {
    if (leads) nextDrawing(state, now)
    return leads ? null : 'notLeader'
  }
  const desk = 'desks' in phase && phase.desks.find((each) => each.by === by)
  if (!desk) return 'outOfTurn'
  // Only a title that is sent is judged, or the truth could be found by typing.
  if (phase.name === 'title' && command.event === 'answer' && command.data.send) {
    if (gistOf(command.data.text) === '') return 'noWordsInTitle'
    if (isTheTruth(command.data.text, phase.drawing.prompt)) return 'isTheTruth'
  }
  return workAt(desk, command, room)
}

function update(state: BluffState, input: Input<Command>, now: number, room: Effects): Refusal | null {
  const [{ phase }, shown] = [state, drawingOf(state)]
  if (input.type === 'command') {
    const refusal = play(state, input, now, room)
    if (refusal || input.command.event === 'draw') return refusal
  } else if (input.type === 'hide') hide(state, input.workId, room)
  else if (input.type === 'retract') retract(state, input.by, input.text, room)
  else if (input.type === 'call') takeCall(state, input, now)
  else if (input.type === 'approval') {
    if (phase.name !== 'review') return 'outOfTurn'
    endReview(state, phase.drawing, now)
  } else if (input.type === 'stop') endMatch(state, 'stopped', now)
  else if (input.type === 'arrival')
    room.send((viewer) => viewer === input.by, 'pictures', picturesFor(state, input.by))
  advance(state, now, room)
  setWake(state, 'desks' in state.phase, now)

  // Every desk starts empty, so one frame serves everyone.
  if (drawingOf(state) !== shown || (state.phase !== phase && [phase.name, state.phase.name].includes('draw')))
    room.send(everyone, 'pictures', picturesFor(state, null))
  return null
}

function result(state: BluffState): Result | null {
  const { phase, revealed, stayedIds } = state
  if (revealed.length === 0) return null
  const ending = phase.name === 'over' ? phase.ending : stayedIds.length > 0 ? 'played' : 'stopped'
  const detail = detailOf(state, ending)
  const pictures = revealed.map(({ marks, prompt: { ko, en } }, index) => {
    const titles = detail.drawings[index]?.fakes.flatMap(({ text, by }) => (by.length > 0 ? text : []))
    return titles ? { strokes: marks, caption: { ko, en }, titles } : HIDDEN_PICTURE
  })
  const words = revealed.flatMap(({ prompt, picks }, index) => {
    const [truth, asked] = [detail.drawings[index]?.truth, Object.keys(picks).filter((id) => isContestant(state, id))]
    return truth ? { id: prompt.id, ...shownWord(prompt), asked: asked.length, found: truth.pickedBy.length } : []
  })
  return { places: placesOf(state), ...(ending !== 'played' && { cutShort: ending }), pictures, words, detail }
}

/** A line that spells out a truth before its reveal goes to nobody. */
function routeChat(state: BluffState, _by: string, text: string): { readerIds: string[] } | null {
  const isRevealed = (prompt: Word): boolean => state.revealed.some((drawing) => drawing.prompt.id === prompt.id)
  const secrets = Object.values(state.prompts).flatMap((prompts) => prompts.slice(state.round - 1, state.round))
  const spells = ({ ko, en }: Word): boolean => [ko, en].some((truth) => gistOf(text).includes(gistOf(truth) || truth))
  return secrets.some((prompt) => !isRevealed(prompt) && spells(prompt)) ? { readerIds: [] } : null
}

function preview(state: BluffState): Preview {
  const { round, roundSize, queue, phase, settings } = state
  const picture = roundSize - queue.length
  // Drawing takes about as long as going through one picture.
  const roundDone = phase.name === 'draw' ? 0 : (picture + 0.5) / (roundSize + 1)
  return {
    ...{ progress: { round, picture, step: phase.name }, strokes: drawingOf(state)?.marks ?? [] },
    scores: contestants(state).map(({ id }) => ({ id, points: pointsOf(state, id) })),
    ...{ shareDone: (round - 1 + roundDone) / settings.rounds, awaitsReview: phase.name === 'review' },
  }
}

export const bluffRules: GameRules<BluffSettings, BluffState, BluffView> = {
  spec: bluffSpec,
  wire: bluffWire,
  start,
  update: (state, input, now, room) => update(state, input as Input<Command>, now, room),
  deadline: ({ phase, wakesAt }) => (phase.name === 'over' ? null : wakesAt),
  stepEndsAt: ({ endsAt }) => endsAt,
  viewFor,
  catchUp: (state, viewer) => [{ event: 'pictures', payload: picturesFor(state, viewer) }],
  result,
  awards,
  routeChat,
  calls,
  preview,
  wordsInPlay(state) {
    const shownId = drawingOf(state)?.artistId
    return Object.entries(state.prompts).flatMap(([by, { [state.round - 1]: prompt }]) =>
      prompt && by === (shownId ?? by) ? { ...shownWord(prompt), by } : [],
    )
  },
  works,
  computer: (seat) => new Computer(seat),
}
