import type { Run } from '../../formats/run'
import { DIRECTIONS, type Direction } from '../../grid'
import { below, pick, seededRandom, shuffled, type Random } from '../../random'
import { Playback } from '../../solo/playback'
import { rules2048 } from './rules'
import { ratedMoves } from './search'
import { changesAnything, slide, type Board } from './slide'

const GRAPH_POINTS = 120
const PLAYOUTS = { count: 24, moves: 30 }
const MISTAKES = 3
/** Moves this close together are one mistake, and the struggle after it. */
const APART = 8

/** A move that stood: one that was undone is not reviewed. */
interface Played {
  board: Board
  to: Direction
  /** Among the run's actions. */
  index: number
}

export interface Mistake extends Played {
  /** From 1. */
  move: number
  better: Direction
}

export interface Review {
  moves: number
  /** From 0 to 1, evenly spread from the first move to the last. */
  safety: number[]
  /** The costliest first. */
  mistakes: Mistake[]
}

function movesOf(run: Run): { played: Played[]; foursInTen: number } {
  const playback = new Playback(rules2048, run)
  const played: Played[] = []
  for (let refusal = null; refusal === null && !playback.hasReached(run.ticks);) {
    const [{ board }, index] = [playback.state, playback.played]
    refusal = playback.advance(
      run.ticks,
      ({ type }) => {
        if (type === 'undone') played.pop()
        if (type === 'slid') played.push({ board, index, to: (run.actions[index]?.[1] as Played).to })
      },
      1,
    )
  }
  return { played, foursInTen: playback.state.tuning.foursInTen[playback.state.deal] }
}

/** How much of the next thirty moves careless play would last from here. */
function safetyOf(from: Board, foursInTen: number, random: Random): number {
  let lasted = 0
  for (let playout = 0; playout < PLAYOUTS.count; playout++) {
    let board = from
    for (let move = 0; move < PLAYOUTS.moves; move++, lasted++) {
      const to = shuffled(random, DIRECTIONS).find((each) => changesAnything(slide(board, each)))
      if (!to) break
      const slid = slide(board, to).board
      const empty = slid.flatMap((value, cell) => (value === 0 ? cell : []))
      slid[pick(random, empty)] = below(random, 10) < foursInTen ? 4 : 2
      board = slid
    }
  }
  return lasted / (PLAYOUTS.count * PLAYOUTS.moves)
}

/** Yields the share that is done. A move's cost is how far the hint's search rates it below the best. */
export function* review(run: Run): Generator<number, Review> {
  const { played, foursInTen } = movesOf(run)
  const [random, every] = [seededRandom('review'), Math.ceil(played.length / GRAPH_POINTS)]
  const safety: number[] = []
  const slips: (Mistake & { cost: number })[] = []
  for (const [index, each] of played.entries()) {
    if ((played.length - 1 - index) % every === 0) safety.push(safetyOf(each.board, foursInTen, random))
    const rated = ratedMoves(each.board, foursInTen)
    const [best, made] = [rated[0], rated.find(({ to }) => to === each.to)]
    if (best && made && best.worth > made.worth)
      slips.push({ ...each, move: index + 1, better: best.to, cost: best.worth - made.worth })
    yield (index + 1) / played.length
  }
  const mistakes: Mistake[] = []
  for (const slip of slips.sort((a, b) => b.cost - a.cost))
    if (mistakes.length < MISTAKES && mistakes.every(({ move }) => Math.abs(move - slip.move) >= APART))
      mistakes.push(slip)
  return { moves: played.length, safety, mistakes }
}

/** The run up to a mistake, with the better move as a hint, which also marks it as assisted. */
export function runFrom({ game, rulesVersion, mode, seed, actions, origin }: Run, { index, better }: Mistake): Run {
  const [ticks = 0] = actions[index] ?? []
  return {
    ...{ game, rulesVersion, mode, seed, ticks, ...(origin && { origin: 'challenge' }) },
    actions: [...actions.slice(0, index), [ticks, { type: 'hint', to: better }]],
  }
}
