import type { Mark } from '../../drawing/marks'
import { everyone, type Effects } from '../../party/contract'
import { startStep } from '../../party/desks'
import { remaining } from '../../party/players'
import type { Refusal } from '../../protocol/refusal'
import { LONGEST_STEP_SECONDS } from './spec'
import { isReal, realPages, type Page, type RelayState } from './state'

/** Of a picture's time. A chain's last page stays longer, for hearts and for saving it. */
const SHARES = { text: 0.5, last: 0.75 }

/** The `page` stream: a picture, as the album comes to it. */
export interface PageFrame {
  id: string
  strokes: Mark[]
}

export function shownPages(state: RelayState): Page[] {
  const { phase, chains } = state
  return phase.name === 'album' ? realPages(state, chains[phase.chain]?.pages.slice(0, phase.shown)) : []
}

export const framesOf = (pages: readonly Page[]): PageFrame[] =>
  pages.flatMap(({ id, picture }) => (picture ? { id, strokes: picture.marks } : []))

export function closeAlbum(state: RelayState, now: number): void {
  state.phase = { name: 'over', ending: state.ending ?? 'stopped' }
  startStep(state, 0, now)
}

function show(state: RelayState, chain: number, from: number, now: number, room: Effects): void {
  const { settings, chains } = state
  const pages = chains[chain]?.pages
  if (!pages) return closeAlbum(state, now)
  const [page, ...later] = realPages(state, pages.slice(from))
  if (!page) return show(state, chain + 1, 0, now, room)
  // A flipbook is played whole.
  const isWhole = settings.preset === 'flipbook'
  state.phase = { name: 'album', chain, shown: isWhole ? pages.length : pages.indexOf(page) + 1 }
  const share = (page.picture ? 1 : SHARES.text) + (isWhole || later.length === 0 ? SHARES.last : 0)
  startStep(state, 1000 * (settings.autoTurn ? share * settings.seconds.album : LONGEST_STEP_SECONDS), now)
  for (const frame of framesOf(isWhole ? [page, ...later] : [page])) room.send(everyone, 'page', frame)
}

export function openAlbum(state: RelayState, now: number, room: Effects): void {
  state.isWithheld = false
  state.stayedIds = remaining(state.players).map(({ id }) => id)
  show(state, 0, 0, now, room)
}

export function turnPage(state: RelayState, now: number, room: Effects): void {
  if (state.phase.name === 'album') show(state, state.phase.chain, state.phase.shown, now, room)
}

export function skipChain(state: RelayState, now: number, room: Effects): void {
  if (state.phase.name === 'album') show(state, state.phase.chain + 1, 0, now, room)
}

/** Whether what the album is open at has been hidden, or its writer muted. */
export function isOpenAtNothing(state: RelayState): boolean {
  const { phase, chains, settings } = state
  if (phase.name !== 'album') return false
  const page = chains[phase.chain]?.pages[phase.shown - 1]
  return settings.preset === 'flipbook' ? shownPages(state).length === 0 : !page || !isReal(state, page)
}

/** For any page that has been shown, so that a press is not lost to a page that has just turned. */
export function giveHeart(state: RelayState, by: string, pageId: string, isOn: boolean): Refusal | null {
  const { phase, chains } = state
  if (phase.name !== 'album') return 'outOfTurn'
  const earlier = chains.slice(0, phase.chain).flatMap(({ pages }) => realPages(state, pages))
  const page = [...earlier, ...shownPages(state)].find(({ id }) => id === pageId)
  if (!page) return 'noSuchWork'
  if (page.by === by) return 'ownVote'
  page.lovedBy = [...page.lovedBy.filter((id) => id !== by), ...(isOn ? [by] : [])]
  return null
}
