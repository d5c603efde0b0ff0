import { bestMove } from '../../shared/games/2048/search'
import { bestTile } from '../../shared/games/2048/state'
import { startRun } from '../support/solo'
import { percentile, rounded } from './measure'

const GAMES = 100

function measure() {
  const moveMs = []
  const bestTiles = Array.from({ length: GAMES }, (_, index) => {
    const playback = startRun('2048', 'twos-4', `hint ${index}`)
    const { state } = playback
    while (!playback.summary.over && bestTile(state) < 4096) {
      const startMs = performance.now()
      const to = bestMove(state.board, state.tuning.foursInTen[state.deal])
      moveMs.push(performance.now() - startMs)
      if (playback.act({ type: 'slide', to }) !== null) throw new Error(`The rules refused the hint "${to}"`)
    }
    return bestTile(state)
  })
  const reached = (tile) => bestTiles.filter((best) => best >= tile).length / GAMES
  return {
    reached2048: reached(2048),
    reached4096: reached(4096),
    meanMoveMs: rounded(moveMs.reduce((sum, ms) => sum + ms) / moveMs.length),
    p99MoveMs: rounded(percentile(moveMs, 0.99)),
  }
}

export const hint = { measure, atLeast: { reached2048: 0.98, reached4096: 0.9 }, atMost: { meanMoveMs: 5 } }
