import { expect, it } from 'vitest'
import { at, boardOf } from '../../../support/board'
import { startRun } from '../../../support/solo'

const ids = (state) => state.tiles.map((tile) => tile.id)

it('starts empty, fills bottom-left tile first, and starts the clock only when full', () => {
  const playback = startRun('friendspang', 'classic', 'fill')
  const { state } = playback
  expect(state.tiles.every((tile, cell) => tile.lift >= (Math.floor(cell / 7) + 1) * 1000)).toBe(true)
  expect(playback.act({ swap: 0, to: 'right' })).toBe('notNow')

  const landedAt = new Map()
  const hear = (event) => event.type === 'landed' && landedAt.set(ids(state).indexOf(event.tileId), playback.tick)
  while (state.phase === 'dealing') playback.extend(1, hear)
  const ticks = [6, 5, 4, 3, 2, 1, 0].flatMap((row) => [0, 1, 2, 3, 4, 5, 6].map((x) => landedAt.get(at(x, row))))
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b))
  expect(ticks[0]).toBeLessThan(ticks[1])
  expect([landedAt.size, state.score, state.ticksLeft]).toEqual([49, 0, 4 * 60 * 30])
  expect(new Set(state.tiles.map((tile) => tile.kind)).size).toBe(8)
})

it.each([
  ['three in a row', ['a a . a'], { swap: at(3, 0), to: 'left' }, 369],
  ['three in a column', ['a', 'a', '. a'], { swap: at(1, 2), to: 'left' }, 369],
  ['a line made by the tile that was pushed aside', ['a a . a'], { swap: at(2, 0), to: 'right' }, 369],
  ['four', ['a a . a', '. . a'], { swap: at(2, 1), to: 'up' }, 492],
  ['an L of five', ['. . a', '. . a', 'a a . a'], { swap: at(3, 2), to: 'left' }, 615],
  ['a T of seven', ['. . a', '. . a', 'a a . a a', '. . a'], { swap: at(2, 3), to: 'up' }, 861],
])('scores %s, and leaves no special', (_, picture, move, points) => {
  const board = boardOf('classic', picture)
  expect(board.play(move).points).toBe(points)
  expect([board.state.score, board.heard('made')]).toEqual([points, []])
})

it('scores both lines of one swap', () => {
  const board = boardOf('classic', ['a a b', 'b b a'])
  board.play({ swap: at(2, 0), to: 'down' })
  expect(board.state.score).toBe(738)
})

it('lets tiles fall, refills from the top, and scores the cascade', () => {
  const board = boardOf('classic', ['.', '.', '.', '.', '.', '. b b', 'a a . a b'])
  const upper = ids(board.state)[at(0, 0)]
  board.state.tiles[at(2, 6)].kind = 1
  board.play({ swap: at(3, 6), to: 'left' })
  board.until(() => board.heard('popped').length === 2)
  expect(board.heard('popped').map((pop) => pop.points)).toEqual([369, 492])
  expect(ids(board.state)[at(0, 1)]).toBe(upper)
})

it('shows a swap that makes no line, then undoes it', () => {
  const board = boardOf('classic', ['a a . a'])
  const before = ids(board.state)
  expect(board.act({ swap: at(5, 5), to: 'right' })).toBeNull()
  expect(ids(board.state)[at(6, 5)]).toBe(before[at(5, 5)])
  board.until(() => board.state.isSettled)
  expect([ids(board.state), board.state.score, board.heard('undone').length]).toEqual([before, 0, 1])
})

it('refuses a swap off any edge, a tap, and any swap while the board moves', () => {
  const board = boardOf('classic', ['a a . a'])
  const edges = { up: at(3, 0), down: at(3, 6), left: at(0, 3), right: at(6, 3) }
  for (const [to, swap] of Object.entries(edges)) expect(board.act({ swap, to })).toBe('offBoard')
  expect(board.act({ tap: 0 })).toBe('notABomb')
  board.play({ swap: at(3, 0), to: 'left' })
  expect(board.act({ swap: at(5, 5), to: 'right' })).toBe('stillMoving')
})

it('drops a fresh board when no move is left, within a second, with the clock stopped', () => {
  const board = boardOf('classic', [])
  const before = ids(board.state)
  board.act({ swap: 0, to: 'right' })
  board.until(() => board.heard('redealt').length > 0)
  const { ticksLeft } = board.state
  let ticks = 0
  board.until(() => ticks++ > 0 && board.state.phase === 'playing')
  expect(ticks).toBeLessThan(30)
  expect([board.state.ticksLeft, board.state.score]).toEqual([ticksLeft, 0])
  expect(ids(board.state).filter((id) => before.includes(id))).toEqual([])
})

it('finishes and scores a swap made at the last moment, and takes no more', () => {
  const board = boardOf('classic', ['a a . a'])
  board.wait(board.state.ticksLeft - 1)
  board.act({ swap: at(3, 0), to: 'left' })
  board.wait(1)
  expect([board.state.phase, board.state.score]).toEqual(['ending', 0])
  expect(board.act({ swap: at(5, 5), to: 'right' })).toBe('notNow')
  board.until(() => board.state.phase === 'over')
  expect(board.state.score).toBeGreaterThanOrEqual(369)
  expect(board.state.tiles.every((tile) => tile.lift === 0 && tile.popTicks === null)).toBe(true)
})

it('gives two players on one seed the same refills in a column, whatever they pop elsewhere', () => {
  const refillOfColumn0 = (moves) => {
    const board = boardOf('classic', ['a . . . . . b', 'a . . . . . b', '. a . . . b'])
    for (const move of moves) {
      board.play(move)
      board.until(() => board.state.tiles.every((tile) => tile.popTicks === null))
      if (move !== moves.at(-1)) board.until(() => board.state.isSettled)
    }
    return [0, 1, 2].map((row) => board.state.tiles[at(0, row)].kind)
  }
  const left = { swap: at(1, 2), to: 'left' }
  expect(refillOfColumn0([{ swap: at(5, 2), to: 'right' }, left])).toEqual(refillOfColumn0([left]))
})
