// Sets the moves and stars of the stages whose numbers it is given, in stages.json. Never give it a released one.
import { readFileSync, writeFileSync } from 'node:fs'
import { STAGES, STAGES_A_WORLD } from '../../shared/games/friendspang/stages'
import { JOURNEY_BOTS, playStage } from '../support/journey'

const FILE = 'shared/games/friendspang/stages.json'
const SEEDS = Array.from({ length: 150 }, (_, index) => `tuning ${index}`)
/** The sensible bot's share of wins: each world's, and the saw within a world, with a breather after each peak. */
const WORLDS = [0.95, 0.78, 0.66, 0.57, 0.48, 0.38]
const SAW = [0.25, 0.08, 0, -0.06, -0.15, 0.15, 0.02, -0.04, -0.1, -0.17]
/** Of its wins, the shares that fall short of a second and a third star. */
const STARS = [0.3, 0.7]

const quantile = (numbers, share) => [...numbers].sort((a, b) => a - b)[Math.floor(share * (numbers.length - 1))]

for (const number of process.argv.slice(2).map(Number)) {
  const mode = STAGES[`journey-${number}`]
  const play = (moves, seeds, toGoal) =>
    seeds.map((seed) => playStage({ ...mode, stage: { ...mode.stage, moves } }, seed, JOURNEY_BOTS.sensible, toGoal))
  const share = Math.min(0.97, WORLDS[Math.floor((number - 1) / STAGES_A_WORLD)] + SAW[(number - 1) % STAGES_A_WORLD])
  const moves = quantile(
    play(50, SEEDS, true).map(({ run }) => run.actions.length),
    share,
  )
  const scores = play(moves, SEEDS.slice(0, 80), false).flatMap(({ won, score }) => (won ? score : []))
  const stars = STARS.map((each) => Math.round(quantile(scores, each) / 100) * 100)
  const stages = JSON.parse(readFileSync(FILE, 'utf8'))
  Object.assign(stages[number - 1], { moves, stars })
  writeFileSync(FILE, JSON.stringify(stages).replaceAll('{', '{\n'))
  console.log(number, moves, stars)
}
