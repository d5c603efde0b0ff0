import type { Call, Effects, Work } from '../../party/contract'
import { changeClock, retractFrom } from '../../party/desks'
import type { Calls } from '../../protocol/answers'
import { drawingOf, titleId, type BluffState, type Drawing } from './state'
import { gistOf } from './titles'

/** The newest first. */
const drawingsOf = (state: BluffState): Drawing[] =>
  [...new Set([drawingOf(state) ?? [], state.queue, [...state.revealed].reverse()].flat())].filter(
    ({ isHidden }) => !isHidden,
  )

/** The truth is among them like any title, so that being able to hide one says nothing. */
export function works(state: BluffState): Work[] {
  return drawingsOf(state).flatMap((drawing) => [
    { id: drawing.id, by: [drawing.artistId], marks: drawing.marks },
    ...drawing.titles.flatMap(({ text, by, isHidden }, index) =>
      isHidden ? [] : { id: titleId(drawing, index), by, text },
    ),
  ])
}

/** A picture goes with its truth. Whoever had picked a hidden title picks again. */
export function hide(state: BluffState, workId: string, room: Effects): void {
  for (const drawing of drawingsOf(state)) {
    const index = drawing.titles.findIndex((_title, each) => titleId(drawing, each) === workId)
    const title = drawing.titles[index]
    // Emptied too, since a running party is kept on disk.
    if (title) Object.assign(title, { isHidden: true, text: '' })
    if (title?.isTruth ?? drawing.id === workId) Object.assign(drawing, { isHidden: true, marks: [], titles: [] })
    drawing.picks = Object.fromEntries(Object.entries(drawing.picks).filter(([, picked]) => picked !== index))
  }
  state.queue = state.queue.filter(({ isHidden }) => !isHidden)
  room.settle()
}

export function retract(state: BluffState, by: string, text: string, room: Effects): void {
  if ('desks' in state.phase) retractFrom(state.phase.desks, by, text)
  for (const work of works(state))
    if (work.by.includes(by) && work.text !== undefined && gistOf(work.text) === gistOf(text))
      hide(state, work.id, room)
}

/** A reveal is staged by its clock, and a computer can draw only its own prompt. */
export function calls(state: BluffState): Calls {
  const { phase, turn, players, decoys } = state
  const drawers = phase.name === 'draw' && decoys.length > 0 ? phase.desks : []
  return {
    ...{
      turn,
      skip: phase.name !== 'over' && phase.name !== 'review',
      addTime: phase.name !== 'over' && phase.name !== 'reveal',
    },
    newWordFor: drawers.flatMap(({ by }) => (players.some(({ id, computer }) => id === by && !computer) ? by : [])),
    pictureId: drawingOf(state)?.id,
  }
}

/** One of the decoys becomes their prompt, and so is a decoy no more. They clear their own canvas, if they want to. */
function dealAgain({ prompts, decoys, round, phase }: BluffState, playerId: string): void {
  const [own, prompt] = [prompts[playerId], decoys[0]]
  if (!own || !prompt || phase.name !== 'draw') return
  own[round - 1] = prompt
  decoys.splice(0, decoys.length, ...decoys.filter(({ id }) => id !== prompt.id))
  for (const desk of phase.desks) if (desk.by === playerId) desk.isDone = false
}

export function takeCall(state: BluffState, call: Call, now: number): void {
  if (call.call === 'new word') dealAgain(state, call.playerId ?? '')
  else if (call.call !== 'count guess') changeClock(state, call.call, now)
}
