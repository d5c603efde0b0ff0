import type { Pictures } from '../../drawing/ink'
import type { Effects, Viewer } from '../../party/contract'
import { handedIn, newDesk, picturesAt, startStep } from '../../party/desks'
import { remaining } from '../../party/players'
import type { Word } from '../../words/built-in'
import { hasWriting, type Step } from './spec'
import { deskOf, realPages, type ChainDesk, type Page, type RelayState } from './state'

/** In Copy, each step has this share of the last one's time, down to the least. */
const COPY = { share: 0.75, leastSeconds: 10 }

/** What the room as a whole is doing. After a missed page, one chain's player may be doing the other thing. */
export function usualTask({ settings, step }: RelayState): 'write' | 'draw' | 'describe' {
  if (!hasWriting(settings.preset) || step % 2 === 1) return 'draw'
  return step === 0 ? 'write' : 'describe'
}

/** The one page that a desk works from. It is found afresh, since a page may be hidden at any time. */
export function sourceOf(state: RelayState, { chain, makes }: ChainDesk): Page | undefined {
  const needsPicture = makes === 'text' || !hasWriting(state.settings.preset)
  const pages = realPages(state, state.chains[chain]?.pages)
  return pages.reverse().find(({ picture }) => Boolean(picture) === needsPicture)
}

export function taskOf(state: RelayState, desk: ChainDesk): 'write' | 'draw' | 'describe' {
  if (desk.makes === 'picture') return 'draw'
  return sourceOf(state, desk) ? 'describe' : 'write'
}

/** The game's own word that a desk works from, if no page comes before it. */
export function openingAt(state: RelayState, desk: ChainDesk): Word | undefined {
  const isShown = desk.makes === 'picture' || state.setsWords
  return isShown && !sourceOf(state, desk) ? state.chains[desk.chain]?.opening : undefined
}

export function picturesFor(state: RelayState, viewer: Viewer): Pictures {
  const desk = deskOf(state, viewer)
  const source = desk && sourceOf(state, desk)?.picture?.marks
  if (state.phase.name === 'look') return picturesAt(state, source)
  return picturesAt(state, state.settings.preset === 'copy' ? undefined : source, desk)
}

export function sendPictures(state: RelayState, room: Effects): void {
  for (const id of [null, ...state.players.map((player) => player.id)])
    room.send((viewer) => viewer === id, 'pictures', picturesFor(state, id))
}

function secondsFor({ settings: { preset, seconds }, step }: RelayState, task: Step): number {
  if (preset !== 'copy' || task !== 'draw') return seconds[task]
  let left = seconds.draw
  for (let before = 0; before < step; before++) left *= COPY.share
  return Math.max(Math.round(left), Math.min(COPY.leastSeconds, seconds.draw))
}

export function startWork(state: RelayState, desks: ChainDesk[], now: number): void {
  state.phase = { name: 'work', desks }
  const tasks = desks.length > 0 ? desks.map((desk) => taskOf(state, desk)) : [usualTask(state)]
  startStep(state, 1000 * Math.max(...tasks.map((task) => secondsFor(state, task))), now)
}

/** Passes every chain on. Its next player does whatever follows its last real page. */
export function passChains(state: RelayState, now: number): void {
  const { order, offsets, step, chains, settings, players } = state
  const desks = chains.flatMap(({ pages }, chain): ChainDesk[] => {
    const by = order[(chain + (offsets[step] ?? 0)) % order.length] ?? ''
    const writes = hasWriting(settings.preset) && (step === 0 || realPages(state, pages).at(-1)?.picture)
    return remaining(players).some(({ id }) => id === by)
      ? [{ ...newDesk(by, writes ? 'text' : 'picture'), chain }]
      : []
  })
  if (settings.preset !== 'copy' || step === 0) return startWork(state, desks, now)
  state.phase = { name: 'look', desks }
  startStep(state, 1000 * settings.seconds.look, now)
}

export function collectPages(state: RelayState, desks: readonly ChainDesk[], room: Effects): void {
  for (const desk of handedIn(state, desks)) {
    const { by, makes, text, marks } = desk
    const chain = state.chains[desk.chain]
    if (!chain) continue
    if (makes === 'picture' && !sourceOf(state, desk)) chain.wasOpeningDrawn = true
    const content = makes === 'text' ? { text } : { picture: { index: state.pictureCount++, marks } }
    chain.pages.push({ id: `${desk.chain}.${state.step}`, by, ...content, lovedBy: [], isHidden: false })
    room.settle()
  }
}
