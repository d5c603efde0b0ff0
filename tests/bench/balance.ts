import { MAP_IDS } from '../../shared/games/tower-defense/tuning'
import { defend, playDefense } from '../support/defender'
import { startRun } from '../support/solo'

const SEEDS = 200

function winRate(mode, choose) {
  const wins = Array.from(
    { length: SEEDS },
    (_, seed) => playDefense(startRun('tower-defense', mode, `balance ${seed}`), choose).summary.won,
  )
  return wins.filter(Boolean).length / SEEDS
}

const measureMap = (map) => ({
  easy: winRate(`${map}-easy`, defend),
  normal: winRate(`${map}-normal`, defend),
  hard: winRate(`${map}-hard`, defend),
  idle: winRate(`${map}-normal`, () => null),
  noMerge: winRate(`${map}-normal`, (state) => defend(state, { merges: false })),
})

export const balance = {
  measure: () => Object.fromEntries(MAP_IDS.map((map) => [map, measureMap(map)])),
  atLeast: { easy: 0.85, normal: 0.4, hard: 0.08 },
  atMost: { normal: 0.65, hard: 0.25, idle: 0, noMerge: 0.1 },
}
