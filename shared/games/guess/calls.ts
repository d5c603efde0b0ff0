import { everyone, type Call, type Effects, type Work } from '../../party/contract'
import type { Calls } from '../../protocol/answers'
import { EXTRA_TIME } from '../../protocol/limits'
import { distanceFrom } from '../../words/near-miss'
import { pointsFor, scoreOf } from './scoring'
import type { Drawing, GuessState } from './state'
import { hasSolved, nextTurn, offerChoice, picturesOf, reveal } from './turns'

/** Of each player's wrong guesses, beside their nearest. */
const LATEST_TRIES = 4

export function keepTry(drawing: Drawing, by: string, text: string, at: number): void {
  const { tries, word } = drawing
  if (tries.some((each) => each.by === by && each.text === text)) return
  tries.push({ id: (tries.at(-1)?.id ?? 0) + 1, by, text, at })
  const older = tries.filter((each) => each.by === by).slice(0, -LATEST_TRIES)
  const [, ...further] = older.sort((a, b) => distanceFrom(a.text, word) - distanceFrom(b.text, word))
  drawing.tries = tries.filter((each) => !further.includes(each))
}

/** A picture goes by its place among them, from 1. The one on the canvas is the last. */
function picturesIn({ finished, phase }: GuessState): Pick<Drawing, 'drawerId' | 'marks' | 'isHidden'>[] {
  if (phase.name === 'draw') return [...finished, phase.drawing]
  return phase.name === 'reveal' && phase.isSkipped ? [...finished, phase.scored] : finished
}

export const works = (state: GuessState): Work[] =>
  picturesIn(state)
    .flatMap(({ drawerId, marks }, index) => (marks.length > 0 ? { id: String(index + 1), by: [drawerId], marks } : []))
    .reverse()

const guessId = ({ finished }: GuessState, id: number): string => `${finished.length}.${id}`

function wrongGuesses(state: GuessState): Calls['guesses'] {
  const { revealed, players } = state
  if (!revealed) return []
  const { ko, en } = revealed.word
  return revealed.tries
    .filter(({ by }) => !hasSolved(revealed, by) && players.some(({ id, isMuted }) => id === by && !isMuted))
    .map((each) => ({ ...each, distance: distanceFrom(each.text, revealed.word) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ id, by, text }) => ({ id: guessId(state, id), by, text, word: { ko, en } }))
}

export function calls(state: GuessState): Calls {
  const { phase, turn } = state
  const isShown = phase.name === 'draw' || (phase.name === 'reveal' && !phase.scored.isHidden)
  return {
    ...{ turn, skip: phase.name !== 'over', addTime: phase.name !== 'over', guesses: wrongGuesses(state) },
    newWord: phase.name === 'choose' || (phase.name === 'draw' && phase.drawing.solved.length === 0),
    ...(isShown && { pictureId: String(picturesIn(state).length) }),
  }
}

/** It earns what it would have when it was typed, and so does the drawer. */
function countGuess(state: GuessState, id: string): void {
  const { revealed, finished, phase } = state
  const { by, at = 0 } = revealed?.tries.find((each) => guessId(state, each.id) === id) ?? {}
  if (!revealed || by === undefined) return
  revealed.solved.push({ id: by, points: pointsFor(state, revealed, by, at), afterMs: at - revealed.startedAt })
  const scored = scoreOf(state, revealed)
  finished[finished.length - 1] = scored
  if (phase.name === 'reveal') phase.scored = scored
}

export function takeCall(state: GuessState, call: Call, now: number, room: Effects): void {
  const { phase } = state
  if (call.call === 'count guess') {
    countGuess(state, call.guessId)
    room.settle()
  } else if (call.call === 'add time')
    Object.assign(state, { endsAt: state.endsAt + EXTRA_TIME.eachMs, extraMs: state.extraMs + EXTRA_TIME.eachMs })
  else if (call.call === 'skip') {
    if (phase.name === 'draw') reveal(state, phase.drawing, phase.drawing.tries.length === 0, now, room)
    else nextTurn(state, now, room)
  } else if (phase.name === 'choose') offerChoice(state, phase.drawerId, now, phase.offered)
  else if (phase.name === 'draw') {
    offerChoice(state, phase.drawing.drawerId, now, [phase.drawing.word])
    room.send(everyone, 'pictures', picturesOf(state))
  }
}

/** Hiding the picture that is being drawn ends its turn. Points that were earned stand. */
export function hide(state: GuessState, workId: string, now: number, room: Effects): void {
  const { phase, revealed } = state
  const picture = picturesIn(state)[Number(workId) - 1]
  const drawing = revealed?.marks === picture?.marks && revealed
  for (const each of [picture, drawing]) if (each) Object.assign(each, { marks: [], isHidden: true })
  if (phase.name === 'draw' && phase.drawing.isHidden) reveal(state, phase.drawing, true, now, room)
  room.send(everyone, 'pictures', picturesOf(state))
  room.settle()
}

export function retract({ phase, revealed }: GuessState, by: string, text: string): void {
  const drawing = phase.name === 'draw' ? phase.drawing : revealed
  const isOther = (guess: Drawing['guesses'][number]): boolean => guess.by !== by || guess.text !== text
  if (drawing)
    Object.assign(drawing, { guesses: drawing.guesses.filter(isOther), tries: drawing.tries.filter(isOther) })
}
