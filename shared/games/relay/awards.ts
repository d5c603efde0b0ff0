import { awardFor } from '../../party/awards'
import type { Award } from '../../party/contract'
import { chainPlayers } from './result'
import type { RelayState } from './state'

export function awards(state: RelayState): Award[] {
  const players = chainPlayers(state)
  const pages = state.chains.flatMap((chain) => chain.pages).filter(({ isHidden }) => !isHidden)
  const mostHearts = (isPicture: boolean) => (id: string) =>
    Math.max(0, ...pages.map(({ by, picture, lovedBy }) => (by === id && !!picture === isPicture ? lovedBy.length : 0)))
  return [
    ...awardFor('bestPicture', players, mostHearts(true)),
    ...awardFor('bestLine', players, mostHearts(false)),
    ...awardFor('biggestFan', players, (id) => pages.filter(({ lovedBy }) => lovedBy.includes(id)).length),
  ]
}
