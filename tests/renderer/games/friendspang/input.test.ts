import { expect, it } from 'vitest'
import { BoardInput } from '../../../../renderer/games/friendspang/input'
import { at, boardOf } from '../../../support/board'

function handOn(mode, picture = []) {
  const board = boardOf(mode, picture)
  const made = []
  const input = new BoardInput({ state: board.state, act: (action) => board.act(action) ?? (made.push(action), null) })
  const centre = (column, row) => ({ x: column + 0.5, y: row + 0.5 })
  const click = (column, row) => [input.press(centre(column, row)), input.release(centre(column, row))]
  return { board, input, made, centre, click }
}

it('in Classic leans the held tile the way of the drag, and swaps only where the release is', () => {
  const { input, made, centre } = handOn('classic')
  input.press(centre(3, 3))
  input.move(centre(9, 5))
  expect([input.held, input.lean, made]).toEqual([at(3, 3), { x: 0.3, y: 0 }, []])
  input.release(centre(-20, -40))
  input.release(centre(9, 3))
  expect([made, input.held]).toEqual([[{ swap: at(3, 3), to: 'up' }], null])
})

it('does nothing for a drag off the edge, and does not lean that way', () => {
  const { input, made, centre } = handOn('classic')
  input.press(centre(6, 2))
  input.move(centre(9, 3))
  expect(input.lean).toEqual({ x: 0, y: 0 })
  input.release(centre(9, 3))
  expect([made, input.held]).toEqual([[], null])
})

it('picks by a click, moves the pick to a far tile, drops it on a second click, and swaps with a neighbour', () => {
  const { input, made, click } = handOn('classic')
  const heldAfter = (column, row) => click(column, row) && input.held
  expect([heldAfter(6, 0), heldAfter(0, 1), heldAfter(0, 1), heldAfter(2, 2), made]).toEqual([6, 7, null, 16, []])
  click(2, 3)
  expect(made).toEqual([{ swap: at(2, 2), to: 'down' }])
})

it('in Blitz swaps once the drag is unmistakable, and only once', () => {
  const { input, made, centre } = handOn('blitz')
  input.press(centre(3, 3))
  input.move(centre(3.6, 3.5))
  expect(made).toEqual([])
  input.move(centre(3.6, 3.9))
  input.move(centre(3.6, 6))
  input.release(centre(3.6, 6))
  expect(made).toEqual([{ swap: at(3, 3), to: 'down' }])
})

it('sets a bomb off by a click or by the keyboard', () => {
  const clicked = handOn('blitz', ['!'])
  clicked.click(0, 0)
  const keyed = handOn('blitz', ['.', '.', '.', '. . !'])
  keyed.input.arrow('left', false)
  keyed.input.arrow('left', false)
  keyed.input.confirm()
  expect([clicked.made, keyed.made]).toEqual([[{ tap: 0 }], [{ tap: at(2, 3) }]])
})

it('keeps the cursor on the board, and swaps at once with Shift', () => {
  const { input, made } = handOn('classic')
  for (let step = 0; step < 9; step++) input.arrow('up', false)
  input.arrow('up', true)
  input.arrow('right', true)
  expect([made, input.cursor]).toEqual([[{ swap: 3, to: 'right' }], 4])
})

it.each([
  ['is made when the board settles', [5, 5], 2],
  ['is dropped if its tiles have moved', [0, 0], 1],
])('a swap asked for during a cascade %s', (_, [column, row], count) => {
  const { board, input, made, centre } = handOn('classic', ['.', '.', 'a a . a', '.', '.', '.', 'b b . b'])
  for (const [from, to] of [
    [centre(3, 2), centre(2, 2)],
    [centre(column, row), centre(column + 1, row)],
  ]) {
    input.press(from)
    input.release(to)
  }
  expect(made).toHaveLength(1)
  board.until(() => board.state.isSettled)
  input.retry()
  expect([made.length, input.held]).toEqual([count, null])
})

it('keeps a swipe that was made during the deal until the board has landed', () => {
  const { board, input, made, centre } = handOn('classic')
  board.state.phase = 'dealing'
  input.press(centre(3, 3))
  input.release(centre(3, 1))
  input.retry()
  expect(made).toEqual([])
  board.state.phase = 'playing'
  input.retry()
  expect(made).toEqual([{ swap: at(3, 3), to: 'up' }])
})
