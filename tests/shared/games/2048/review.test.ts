import { expect, it } from 'vitest'
import { review, runFrom } from '../../../../shared/games/2048/review'
import { bestMove, ratedMoves } from '../../../../shared/games/2048/search'
import { resume, startRun } from '../../../support/solo'

function reviewed(run) {
  const [steps, shares] = [review(run), []]
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { ...step.value, shares }
    shares.push(step.value)
  }
}

/** Follows the hint, but for the worst move at each of `slipsAt`. */
function played(moves, slipsAt) {
  const playback = startRun('2048', 'twos-4', 'review')
  const worst = (board) => ratedMoves(board, 1).at(-1).to
  for (let move = 1; move <= moves && !playback.summary.over; move++)
    playback.act({ type: 'slide', to: slipsAt(move) ? worst(playback.state.board) : bestMove(playback.state.board, 1) })
  return playback
}

it('finds the moves that were slips, and not one that was undone', () => {
  const playback = played(100, (move) => [40, 70, 100].includes(move))
  playback.act({ type: 'undo' })
  const { moves, mistakes, shares } = reviewed(playback.run)
  expect([moves, shares.at(-1), mistakes.map(({ move }) => move).sort()]).toEqual([99, 1, [40, 70]])

  const [first] = mistakes
  const again = resume(runFrom({ ...playback.run, origin: 'daily' }, first))
  expect([again.state.board, again.state.hint]).toEqual([first.board, bestMove(first.board, 1)])
  expect([again.summary.assisted, again.run.origin]).toEqual([true, 'challenge'])
})

it('shows a game that is lost going from safe to stuck', () => {
  const { safety, mistakes } = reviewed(played(2000, () => true).run)
  expect([safety[0], safety.at(-1) < 0.3, mistakes.length]).toEqual([1, true, 3])
})
