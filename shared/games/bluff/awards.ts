import { awardFor } from '../../party/awards'
import type { Award } from '../../party/contract'
import { verdictOf } from './scoring'
import { contestants, type BluffState } from './state'

export function awards(state: BluffState): Award[] {
  const players = contestants(state)
  const verdicts = state.revealed.flatMap((drawing) => verdictOf(state, drawing) ?? [])
  const fooledBy = (id: string): number =>
    verdicts.flatMap(({ fakes }) => fakes.flatMap(({ by, pickedBy }) => (by.includes(id) ? pickedBy : []))).length
  const understoodOf = (id: string): number =>
    verdicts.flatMap(({ artistId, truth }) => (artistId === id ? truth.pickedBy : [])).length
  return [
    ...awardFor('bestLiar', players, fooledBy),
    ...awardFor('truthFinder', players, (id) => verdicts.filter(({ truth }) => truth.pickedBy.includes(id)).length),
    ...awardFor('clearestArtist', players, understoodOf),
  ]
}
