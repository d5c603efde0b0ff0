import type { Call, Effects } from '../../party/contract'
import { changeClock, retractFrom } from '../../party/desks'
import type { Calls } from '../../protocol/answers'
import { shownPages } from './album'
import { deskOf, type RelayState } from './state'
import { openingAt, sendPictures } from './steps'

export function calls(state: RelayState): Calls {
  const { phase, turn } = state
  const desks = phase.name === 'work' ? phase.desks : []
  return {
    ...{
      turn,
      skip: phase.name !== 'over' && phase.name !== 'review',
      addTime: phase.name !== 'over' && phase.name !== 'album',
    },
    newWordFor: desks.flatMap((desk) => (openingAt(state, desk) ? desk.by : [])),
    pictureId: shownPages(state)
      .filter(({ picture }) => picture)
      .at(-1)?.id,
  }
}

/** A player's next suggestion becomes their opening. They clear their own canvas, if they want to. */
function dealAgain(state: RelayState, playerId: string): void {
  const [desk, spare = []] = [deskOf(state, playerId), state.suggestions[playerId]]
  const chain = desk && state.chains[desk.chain]
  if (!chain) return
  spare.push(chain.opening)
  chain.opening = spare.shift() ?? chain.opening
  desk.isDone = false
}

export function takeCall(state: RelayState, call: Call, now: number): void {
  if (call.call === 'new word') dealAgain(state, call.playerId ?? '')
  else if (call.call !== 'count guess') changeClock(state, call.call, now)
}

export function hide(state: RelayState, pageId: string, room: Effects): void {
  const page = state.chains.flatMap(({ pages }) => pages).find(({ id }) => id === pageId)
  // Emptied too, since a running party is kept on disk.
  if (page)
    Object.assign(page, { isHidden: true }, page.picture ? { picture: { ...page.picture, marks: [] } } : { text: '' })
  if ('desks' in state.phase) sendPictures(state, room)
  room.settle()
}

export function retract(state: RelayState, by: string, text: string, room: Effects): void {
  if ('desks' in state.phase) retractFrom(state.phase.desks, by, text)
  for (const page of state.chains.flatMap(({ pages }) => pages))
    if (page.by === by && page.text === text) hide(state, page.id, room)
}
