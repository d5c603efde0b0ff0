import { STAGES, STAGES_A_WORLD } from '../../shared/games/friendspang/stages'
import { JOURNEY_BOTS, playStage } from '../support/journey'
import { rounded } from './measure'

const SEEDS = Array.from({ length: 100 }, (_, index) => `bench ${index}`)
const mean = (numbers) => rounded(numbers.reduce((sum, each) => sum + each, 0) / numbers.length)
const winRates = (bot, stages) =>
  stages.map((mode) => mean(SEEDS.map((seed) => Number(playStage(mode, seed, bot, true).won))))

function measure() {
  const stages = Object.values(STAGES)
  const wins = winRates(JOURNEY_BOTS.sensible, stages)
  const worlds = Array.from({ length: stages.length / STAGES_A_WORLD }, (_, world) =>
    mean(wins.slice(world * STAGES_A_WORLD, (world + 1) * STAGES_A_WORLD)),
  )
  return {
    stages: stages.length,
    firstWorldWin: worlds[0],
    lastWorldWin: worlds.at(-1),
    hardestWin: Math.min(...wins),
    randomWin: mean(winRates(JOURNEY_BOTS.random, stages.slice(STAGES_A_WORLD))),
    worldWins: worlds.join(' '),
  }
}

export const journey = {
  measure,
  atLeast: { stages: 60, firstWorldWin: 0.85, lastWorldWin: 0.25, hardestWin: 0.15 },
  atMost: { lastWorldWin: 0.5, randomWin: 0.15 },
}
