import type { Pictures } from '../../drawing/ink'
import type { Effects, Viewer } from '../../party/contract'
import { handedIn, hurry, isMuted, isWorkOver, newDesk, picturesAt, startStep, type Desk } from '../../party/desks'
import { reachable, remaining } from '../../party/players'
import { shuffled } from '../../random'
import { gainsOf, verdictOf } from './scoring'
import { contestants, drawingOf, isContestant, type BluffState, type Drawing, type Ending, type Phase } from './state'
import { listTitles } from './titles'

/** What the audience is left with once every player has picked. */
const AUDIENCE_LAST_MS = 5000
/** A reveal's time is for this many titles, and grows with more. */
const TITLES_A_REVEAL = 5

export function picturesFor(state: BluffState, viewer: Viewer): Pictures {
  const { phase } = state
  const desk = phase.name === 'draw' ? phase.desks.find(({ by }) => by === viewer) : undefined
  return picturesAt(state, drawingOf(state)?.marks, desk)
}

function enter(state: BluffState, phase: Phase, now: number, stretch = 1): void {
  state.phase = phase
  startStep(state, phase.name === 'over' ? 0 : 1000 * stretch * state.settings.seconds[phase.name], now)
}

const desksFor = (state: BluffState, makes: Desk['makes'], exceptId?: string): Desk[] =>
  remaining(contestants(state)).flatMap(({ id }) => (id === exceptId ? [] : newDesk(id, makes)))

export function startRound(state: BluffState, now: number): void {
  state.round++
  enter(state, { name: 'draw', desks: desksFor(state, 'picture') }, now)
}

export function endMatch(state: BluffState, ending: Ending, now: number): void {
  enter(state, { name: 'over', ending: state.stayedIds.length > 0 ? 'played' : ending }, now)
}

export function nextDrawing(state: BluffState, now: number): void {
  const drawing = state.queue.shift()
  if (drawing) enter(state, { name: 'title', drawing, desks: desksFor(state, 'text', drawing.artistId) }, now)
  else if (state.round < state.settings.rounds) startRound(state, now)
  else endMatch(state, 'played', now)
}

function collectDrawings(state: BluffState, desks: readonly Desk[], now: number): void {
  const { random, round, prompts } = state
  state.queue = shuffled(random, handedIn(state, desks)).flatMap(({ by: artistId, marks }, index) => {
    const prompt = prompts[artistId]?.[round - 1]
    const fresh = { isHidden: false, titles: [], picks: {}, gains: {} }
    return prompt ? { id: `${round}-${index}`, artistId, prompt, marks, ...fresh } : []
  })
  state.roundSize = state.queue.length
  if (state.isReviewed && state.roundSize > 0) enter(state, { name: 'review', drawing: null }, now)
  else nextDrawing(state, now)
}

function collectTitles(state: BluffState, drawing: Drawing, desks: readonly Desk[], now: number): void {
  const { random, decoys, players } = state
  const fakes = handedIn(state, desks).filter(({ by }) => !isMuted(state, by))
  const language = players.find(({ id }) => id === (desks[0]?.by ?? drawing.artistId))?.language ?? 'en'
  drawing.titles = listTitles({ prompt: drawing.prompt, fakes, decoys, language }, random)
  enter(state, { name: state.isReviewed && fakes.length > 0 ? 'review' : 'choose', drawing }, now)
}

export function endReview(state: BluffState, drawing: Drawing | null, now: number): void {
  if (drawing) enter(state, { name: 'choose', drawing }, now)
  else nextDrawing(state, now)
}

function reveal(state: BluffState, drawing: Drawing, now: number, room: Effects): void {
  drawing.gains = gainsOf(state, drawing)
  state.revealed.push(drawing)
  if (state.queue.length === 0 && state.round === state.settings.rounds)
    state.stayedIds = remaining(state.players).map(({ id }) => id)
  const titleCount = 1 + (verdictOf(state, drawing)?.fakes.length ?? 0)
  enter(state, { name: 'reveal', drawing }, now, Math.max(1, titleCount / TITLES_A_REVEAL))
  room.settle()
}

function advanceChoice(state: BluffState, drawing: Drawing, now: number, room: Effects): void {
  const waitedFor = reachable(state.players, now).filter(({ id }) => id !== drawing.artistId && !(id in drawing.picks))
  if (waitedFor.length === 0 || now >= state.endsAt) reveal(state, drawing, now, room)
  else if (!state.isExtended && !waitedFor.some(({ id }) => isContestant(state, id)))
    state.endsAt = Math.min(state.endsAt, now + AUDIENCE_LAST_MS)
}

/** Does whatever the time, and who is there, now call for. Two who are left can still see a round's pictures out. */
export function advance(state: BluffState, now: number, room: Effects): void {
  const { phase, endsAt } = state
  if (phase.name === 'over') return
  if (remaining(contestants(state)).length < 2) endMatch(state, 'tooFew', now)
  else if (drawingOf(state)?.isHidden) nextDrawing(state, now)
  else if ('desks' in phase && !isWorkOver(state, phase.desks, now)) hurry(state, phase.desks, now)
  else if (phase.name === 'draw') collectDrawings(state, phase.desks, now)
  else if (phase.name === 'title') collectTitles(state, phase.drawing, phase.desks, now)
  else if (phase.name === 'choose') advanceChoice(state, phase.drawing, now, room)
  else if (now >= endsAt && phase.name === 'review') endReview(state, phase.drawing, now)
  else if (now >= endsAt) nextDrawing(state, now)
}
