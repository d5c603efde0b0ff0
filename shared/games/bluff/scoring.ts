import type { Place } from '../../formats/results'
import { placesBy } from '../../party/players'
import type { Detail, TitleView, Verdict } from './detail'
import { POINTS } from './spec'
import { contestants, isContestant, isListed, titleId, type BluffState, type Drawing, type Ending } from './state'

function tally(state: BluffState, drawing: Drawing): (TitleView & { isTruth: boolean })[] {
  return drawing.titles.flatMap((title, index) => {
    if (!isListed(state, title)) return []
    const pickers = Object.keys(drawing.picks).filter((id) => drawing.picks[id] === index)
    const pickedBy = pickers.filter((id) => isContestant(state, id))
    const { text, by, isTruth } = title
    return { id: titleId(drawing, index), text, by, pickedBy, audience: pickers.length - pickedBy.length, isTruth }
  })
}

/** The audience's clear favourite counts as one more player's pick. Those who wrote the same fake split its points. */
export function gainsOf(state: BluffState, drawing: Drawing): Record<string, number> {
  const [titles, gains] = [tally(state, drawing), {} as Record<string, number>]
  const gain = (id: string, points: number): number => (gains[id] = (gains[id] ?? 0) + Math.round(points))
  for (const title of titles) {
    const { by, pickedBy, audience, isTruth } = title
    const isFavourite = audience > 0 && titles.every((other) => other === title || other.audience < audience)
    const picks = pickedBy.length + Number(isFavourite)
    for (const id of isTruth ? pickedBy : []) gain(id, POINTS.truth)
    if (isTruth) gain(drawing.artistId, picks * POINTS.artist)
    for (const id of by) gain(id, (picks * POINTS.fooled) / by.length)
  }
  return gains
}

/** The fakes in the order in which they are revealed, which saves the best for last. A decoy is there only if it was picked. */
export function verdictOf(state: BluffState, drawing: Drawing): Verdict | null {
  const picksOf = ({ pickedBy, audience }: TitleView): number => pickedBy.length + Math.sign(audience) / 2
  const titles = tally(state, drawing).map(({ isTruth, ...title }) => ({ isTruth, title }))
  const truth = titles.find(({ isTruth }) => isTruth)?.title
  const fakes = titles.flatMap(({ isTruth, title }) => (isTruth || title.by.length + picksOf(title) === 0 ? [] : title))
  if (drawing.isHidden || !truth) return null
  return { id: drawing.id, artistId: drawing.artistId, truth, fakes: fakes.sort((a, b) => picksOf(a) - picksOf(b)) }
}

export const pointsOf = ({ revealed }: BluffState, id: string): number =>
  revealed.reduce((total, { gains }) => total + (gains[id] ?? 0), 0)

export const placesOf = (state: BluffState): Place[] =>
  placesBy(contestants(state), (id) => pointsOf(state, id), state.stayedIds)

export const detailOf = (state: BluffState, ending: Ending): Detail => ({
  ending,
  drawings: state.revealed.map((drawing) => verdictOf(state, drawing)),
})
