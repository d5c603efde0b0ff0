import { columnOf, neighbour, rowOf } from '../../shared/games/friendspang/grid'
import { movesOf } from '../../shared/games/friendspang/moves'
import { pop, popMatches, popSwap } from '../../shared/games/friendspang/pops'
import { goesOffBySwap } from '../../shared/games/friendspang/powers'
import { friendsPang } from '../../shared/games/friendspang/rules'
import { pick, seededRandom } from '../../shared/random'

const unheard = () => undefined
const THING_WORTH = { crate: 4, strongCrate: 8, ink: 5 }
const POWER_WORTH = { burst: 4, cross: 6, bomb: 5, rainbow: 9 }

/** What a move pops at once. It sees no refill and no cascade, as a player cannot. */
function afterMove(state, move) {
  const { journey } = state
  const tiles = state.tiles.map((tile) => ({ ...tile }))
  const next = {
    ...state,
    tiles,
    journey: { ...journey, ice: [...journey.ice], wanted: journey.wanted.map((want) => [...want]) },
  }
  const [from, to] = 'tap' in move ? [move.tap, move.tap] : [move.swap, neighbour(move.swap, move.to)]
  ;[tiles[from], tiles[to]] = [tiles[to], tiles[from]]
  if (from === to) pop(next, [from], unheard)
  else if (goesOffBySwap(tiles[to], tiles[from])) popSwap(next, to, from, unheard)
  else popMatches(next, [to, from], unheard)
  return next
}

const distance = (cell, target) =>
  Math.abs(columnOf(cell) - columnOf(target)) +
  Math.abs(rowOf(cell) - rowOf(target)) / (rowOf(cell) > rowOf(target) ? 2 : 1)

function worthOf({ tiles, journey: { ice, wanted } }) {
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)
  const isBelow = (cell, box) => columnOf(cell) === columnOf(box) && cell > box
  const inTheWay = (box) =>
    tiles.filter(({ popTicks, thing }, cell) => isBelow(cell, box) && popTicks === null && thing !== 'hole')
  const targets = tiles.flatMap(({ thing, popTicks }, cell) =>
    ice[cell] > 0 || (thing in THING_WORTH && popTicks === null) ? cell : [],
  )
  const ofTiles = tiles.map(({ popTicks, power, thing }, cell) => {
    // A pop stirs all that is above it, which helps most near what is still to be cleared.
    if (popTicks !== null)
      return 0.03 * rowOf(cell) + Math.max(0, ...targets.map((target) => 0.9 / (1 + distance(cell, target))))
    return thing === 'lunchbox' ? -4 * inTheWay(cell).length : (POWER_WORTH[power] ?? 0) - (THING_WORTH[thing] ?? 0)
  })
  return sum(ofTiles) - 4 * sum(ice) - 1.5 * sum(wanted.map(([, left]) => left))
}

export const JOURNEY_BOTS = {
  /** Looks one move ahead, and plays for the goal. */
  sensible(state) {
    const rated = [...movesOf(state)].map((move) => ({ move, worth: worthOf(afterMove(state, move)) }))
    return rated.reduce((best, each) => (each.worth > best.worth ? each : best)).move
  },
  random: (state, random) => pick(random, [...movesOf(state)]),
}

/** Plays to the end, or with `toGoal` only until the goal is met. */
export function playStage(mode, seed, bot, toGoal = false) {
  const [state, random] = [friendsPang.start(mode, seed, friendsPang.version), seededRandom(`${seed} bot`)]
  const actions = []
  let ticks = 0
  for (; state.phase !== 'over' && !(toGoal && state.journey.isWon); ticks++) {
    if (state.phase === 'playing' && state.isSettled) {
      actions.push([ticks, bot(state, random)])
      const refusal = friendsPang.act(state, actions.at(-1)[1], unheard)
      if (refusal) throw new Error(refusal)
    }
    friendsPang.tick(state, unheard)
  }
  const run = {
    game: friendsPang.id,
    rulesVersion: friendsPang.version,
    mode: `journey-${mode.number}`,
    seed,
    actions,
    ticks,
  }
  return { state, run, ...friendsPang.summary(state) }
}
