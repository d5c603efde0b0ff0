import fc from 'fast-check'
import { expect, it } from 'vitest'
import { bestMove } from '../../../../shared/games/2048/search'
import { canMove, changesAnything, slide } from '../../../../shared/games/2048/slide'
import { bestTile } from '../../../../shared/games/2048/state'
import { startRun } from '../../../support/solo'
import { boardOf, playWell } from '../../../support/tiles'

it('advises a move that changes something, on any board that has one', () => {
  const boards = fc
    .constantFrom(9, 9, 16, 16, 25, 36)
    .chain((cells) =>
      fc.array(fc.constantFrom(0, 2, 4, 8, 16, 32, 64, 128, 512, 4096, 131072), { minLength: cells, maxLength: cells }),
    )
  fc.assert(
    fc.property(boards, (board) => {
      const to = bestMove(board, 5)
      expect(to !== null && changesAnything(slide(board, to))).toBe(canMove(board))
    }),
    { seed: 7, numRuns: 24 },
  )
})

it('has no advice for a board that is stuck', () => {
  expect(bestMove(boardOf('2 4 2 / 4 2 4 / 2 4 2'), 1)).toBeNull()
})

it('keeps away from the move after which no other is left', () => {
  // Left is the end whatever tile comes. Up pairs the two 64s.
  expect(bestMove(boardOf('0 8 16 / 32 64 128 / 64 8 32'), 5)).toBe('up')
})

it('plays far better than luck, which seldom passes 256', () => {
  const { state } = playWell(startRun('2048', 'twos-4', 'search'), (now) => bestTile(now) === 512)
  expect(bestTile(state)).toBe(512)
})
