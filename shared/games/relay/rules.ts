import type { Effects, GameRules, Input, Preview, Setup } from '../../party/contract'
import { hurry, isWorkOver, setWake, startStep, workAt } from '../../party/desks'
import { remaining } from '../../party/players'
import type { Refusal } from '../../protocol/refusal'
import { seededRandom, shuffled } from '../../random'
import { WORDS } from '../../words/built-in'
import { shownWord, wordPool } from '../../words/pool'
import { dealMany, PROMPTS } from '../../words/prompts'
import { awards } from './awards'
import { closeAlbum, framesOf, giveHeart, isOpenAtNothing, openAlbum, shownPages, skipChain, turnPage } from './album'
import { calls, hide, retract, takeCall } from './calls'
import { Computer } from './computer'
import { offsetsFor } from './passing'
import { chainPlayers, heartsByPlayer, resultOf, wordOf } from './result'
import { hasWriting, relaySpec, stepsFor, type RelaySettings } from './spec'
import { deskOf, type Ending, type RelayState } from './state'
import { collectPages, openingAt, passChains, picturesFor, sendPictures, startWork, usualTask } from './steps'
import { viewFor, type RelayView } from './view'
import { relayWire, type Command } from './wire'

const SUGGESTIONS_EACH = 8

function start({ players, settings, seed, words, isReviewed }: Setup<RelaySettings>, now: number): RelayState {
  const random = seededRandom(seed)
  const order = shuffled(random, players).map(({ id }) => id)
  // Copy is for small children, so it starts from one easy word.
  const easy = WORDS.filter(
    ({ kids, level, icon }) => kids && level === 1 && (icon ?? !players.some((each) => each.computer)),
  )
  const pool = wordPool(settings, settings.preset === 'copy' ? easy : PROMPTS, words.packs)
  const dealt = dealMany(pool, order.length * (1 + SUGGESTIONS_EACH), words.usedIds, random)
  const openings = dealt.splice(0, order.length)
  const setsWords = isReviewed && settings.categories.length === 0
  if (setsWords || !hasWriting(settings.preset)) for (const { id } of openings) words.usedIds.add(id)
  const state: RelayState = {
    ...{ settings, players, order, offsets: offsetsFor(order.length, stepsFor(settings, order.length)) },
    chains: openings.map((opening) => ({ opening, wasOpeningDrawn: false, pages: [] })),
    suggestions: Object.fromEntries(order.map((id) => [id, dealt.splice(0, SUGGESTIONS_EACH)])),
    ...{ step: 0, pictureCount: 0, setsWords, isWithheld: isReviewed, ending: null, stayedIds: [] },
    ...{ phase: { name: 'review' }, turn: 0, durationMs: 0, endsAt: now, wakesAt: now },
  }
  passChains(state, now)
  setWake(state, true, now)
  return state
}

function endMaking(state: RelayState, ending: Ending, now: number, room: Effects): void {
  state.ending = ending
  if (!state.isWithheld || !resultOf(state)) return openAlbum(state, now, room)
  state.phase = { name: 'review' }
  startStep(state, 1000 * state.settings.seconds.review, now)
}

/** Does whatever the time, and who is there, now call for. */
function advance(state: RelayState, now: number, room: Effects): void {
  const { phase, endsAt } = state
  const playersLeft = remaining(chainPlayers(state)).length
  if (phase.name === 'album' && (now >= endsAt || isOpenAtNothing(state))) turnPage(state, now, room)
  else if (phase.name === 'review' && now >= endsAt) openAlbum(state, now, room)
  else if (phase.name === 'look' && now >= endsAt) {
    startWork(state, phase.desks, now)
    sendPictures(state, room)
  } else if (phase.name === 'work' && isWorkOver(state, phase.desks, now)) {
    collectPages(state, phase.desks, room)
    const isLast = state.step + 1 === state.offsets.length
    if (isLast || playersLeft < 2) endMaking(state, isLast ? 'played' : 'tooFew', now, room)
    else {
      state.step++
      passChains(state, now)
    }
    sendPictures(state, room)
  } else if (phase.name === 'work') hurry(state, phase.desks, now)
}

function noteAlbumWord(state: RelayState): void {
  const { phase, chains } = state
  if (phase.name !== 'album') return
  const chain = chains[phase.chain]
  phase.word = chain && wordOf(state, chain)
}

/** What is on the desks is kept, but there is no album. */
function stop(state: RelayState, ending: Ending, now: number, room: Effects): void {
  if (state.phase.name === 'work') collectPages(state, state.phase.desks, room)
  state.ending ??= ending
  closeAlbum(state, now)
}

function play(
  state: RelayState,
  input: Input<Command> & { type: 'command' },
  now: number,
  room: Effects,
): Refusal | null {
  const { by, command, leads } = input
  if (command.event === 'heart') return giveHeart(state, by, command.data.pageId, command.data.on)
  if (command.data.turn !== state.turn) return 'outOfTurn'
  if (state.phase.name === 'album' && (command.event === 'end turn' || command.event === 'skip chain')) {
    if (!leads) return 'notLeader'
    if (command.event === 'end turn') turnPage(state, now, room)
    else skipChain(state, now, room)
    return null
  }
  if (command.event === 'skip chain') return 'outOfTurn'
  const desk = state.phase.name === 'work' && deskOf(state, by)
  return desk ? workAt(desk, command, room) : 'outOfTurn'
}

function update(state: RelayState, input: Input<Command>, now: number, room: Effects): Refusal | null {
  if (input.type === 'command') {
    const refusal = play(state, input, now, room)
    if (refusal || input.command.event === 'draw') return refusal
  } else if (input.type === 'hide') hide(state, input.workId, room)
  else if (input.type === 'retract') retract(state, input.by, input.text, room)
  else if (input.type === 'call') takeCall(state, input, now)
  else if (input.type === 'approval') {
    if (state.phase.name !== 'review') return 'outOfTurn'
    openAlbum(state, now, room)
  } else if (input.type === 'arrival')
    room.send((viewer) => viewer === input.by, 'pictures', picturesFor(state, input.by))
  if (state.phase.name === 'over') return null
  if (input.type === 'stop') stop(state, 'stopped', now, room)
  else if (remaining(state.players).length === 0) stop(state, 'tooFew', now, room)
  else advance(state, now, room)
  noteAlbumWord(state)
  setWake(state, state.phase.name === 'work', now)
  return null
}

/** Of a match's time, before its album. */
const MAKING_SHARE = 0.7

function preview(state: RelayState): Preview {
  const { phase, step, offsets, chains } = state
  const hearts = heartsByPlayer(state)
  const [made, read] =
    'desks' in phase
      ? [(step + 0.5) / offsets.length, 0]
      : [1, phase.name === 'album' ? phase.chain / chains.length : 0]
  return {
    progress: { page: step + 1, pages: offsets.length, step: phase.name === 'work' ? usualTask(state) : phase.name },
    strokes: framesOf(shownPages(state)).at(-1)?.strokes ?? [],
    scores: chainPlayers(state).map(({ id }) => ({ id, points: hearts.get(id) ?? 0 })),
    shareDone: MAKING_SHARE * made + (1 - MAKING_SHARE) * read,
    awaitsReview: phase.name === 'review',
  }
}

export const relayRules: GameRules<RelaySettings, RelayState, RelayView> = {
  spec: relaySpec,
  wire: relayWire,
  start,
  update: (state, input, now, room) => update(state, input as Input<Command>, now, room),
  deadline: ({ phase, wakesAt }) => (phase.name === 'over' ? null : wakesAt),
  stepEndsAt: ({ endsAt }) => endsAt,
  viewFor,
  catchUp: (state, viewer) => [
    { event: 'pictures', payload: picturesFor(state, viewer) },
    ...framesOf(shownPages(state)).map((payload) => ({ event: 'page', payload })),
  ],
  result: resultOf,
  awards,
  calls,
  preview,
  wordsInPlay: (state) =>
    state.chains.flatMap(({ opening, wasOpeningDrawn }, chain) => {
      const desk = 'desks' in state.phase && state.phase.desks.find((each) => each.chain === chain)
      if (desk && openingAt(state, desk)) return { ...shownWord(opening), by: desk.by }
      return wasOpeningDrawn || state.setsWords ? shownWord(opening) : []
    }),
  works: ({ chains }) =>
    chains
      .flatMap(({ pages }) => pages)
      .flatMap(({ id, by, text, picture, isHidden }) =>
        isHidden ? [] : { id, by: [by], text, marks: picture?.marks },
      ),
  computer: (seat) => new Computer(seat),
}
