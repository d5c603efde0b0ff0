import { everyone, type Call, type Effects, type Work } from '../../party/contract'
import type { Calls } from '../../protocol/answers'
import { EXTRA_TIME } from '../../protocol/limits'
import { nextPhase, picturesOf, startDay } from './phases'
import { pointsFor } from './scoring'
import type { HolyMolyState } from './state'

/** A day's picture and its guess both go by the day's number. */
export function works({ finished, day }: HolyMolyState): Work[] {
  const pictures = [...finished.slice(0, day.number - 1), day].map(({ strokes }, index) => ({
    id: String(index + 1),
    by: [...new Set(strokes.map(({ by }) => by))],
    marks: strokes,
  }))
  return pictures.filter(({ marks }) => marks.length > 0).reverse()
}

/** Classic tells nothing of the human's guesses until the end, and a tapped one is right or wrong. */
function wrongGuesses({ finished, phase, settings }: HolyMolyState): Calls['guesses'] {
  const isFresh = settings.preset === 'shuffle' && (phase.name === 'result' || phase.name === 'role')
  const from = phase.name === 'over' ? 0 : isFresh ? finished.length - 1 : Infinity
  return finished.flatMap(({ result: { guess, guessed, humanId, word } }, index) =>
    index < from || guessed || guess === '' || settings.kids
      ? []
      : { id: String(index + 1), by: humanId, text: guess, word: { ko: word.ko, en: word.en } },
  )
}

export function calls(state: HolyMolyState): Calls {
  const { phase, turn, day } = state
  const isTimed = phase.name !== 'handshake' && phase.name !== 'over'
  return {
    ...{ turn, skip: isTimed, addTime: isTimed && phase.name !== 'result', guesses: wrongGuesses(state) },
    newWord: ['role', 'draw', 'talk'].includes(phase.name),
    ...((day.strokes.length > 0 || phase.name === 'draw') && { pictureId: String(day.number) }),
  }
}

function countGuess({ finished, settings }: HolyMolyState, number: number): void {
  const result = finished[number - 1]?.result
  if (!result) return
  const { humanId, caught, points } = result
  result.guessed = true
  if (humanId in points)
    points[humanId] = pointsFor({ settings, day: { number, humanId, ballots: new Map() } }, humanId, caught, true)
}

export function takeCall(state: HolyMolyState, call: Call, now: number, room: Effects): void {
  if (call.call === 'count guess') {
    countGuess(state, Number(call.guessId))
    room.settle()
  } else if (call.call === 'new word') startDay(state, 'newWord', now, room)
  else if (call.call === 'skip') nextPhase(state, now, room)
  else Object.assign(state, { endsAt: state.endsAt + EXTRA_TIME.eachMs, extraMs: state.extraMs + EXTRA_TIME.eachMs })
}

/** A day that is still being drawn goes on, on a clean canvas and with the next drawer. */
export function hide(state: HolyMolyState, workId: string, now: number, room: Effects): void {
  const { day, finished, phase } = state
  const [isToday, scored] = [Number(workId) === day.number, finished[Number(workId) - 1]]
  for (const each of [scored, isToday && day]) if (each) each.strokes = []
  if (isToday && phase.name === 'draw') nextPhase(state, now, room)
  room.send(everyone, 'pictures', picturesOf(state))
  if (!scored) return
  scored.result.hidden = true
  room.settle()
}

export function retract({ day, finished }: HolyMolyState, by: string, text: string, room: Effects): void {
  const answer = day.answers.get(by)
  if (answer?.text === text) answer.text = ''
  for (const { result } of finished) {
    result.titles = result.titles.filter((title) => title !== text)
    if (result.humanId === by && result.guess === text) result.guess = ''
  }
  room.settle()
}
