import { expect, it } from 'vitest'
import { Hand } from '../../../../renderer/games/friendspang/hand'
import { at, boardOf } from '../../../support/board'

function handOn(mode, picture = []) {
  const board = boardOf(mode, picture)
  const made = []
  const hand = new Hand({ state: board.state, act: (action) => board.act(action) ?? (made.push(action), null) })
  const centre = (column, row) => ({ x: column + 0.5, y: row + 0.5 })
  const click = (column, row) => [hand.press(centre(column, row)), hand.release(centre(column, row))]
  return { board, hand, made, centre, click }
}

it('in Classic leans the held tile the way of the drag, and swaps only where the release is', () => {
  const { hand, made, centre } = handOn('classic')
  hand.press(centre(3, 3))
  hand.move(centre(9, 5))
  expect([hand.held, hand.lean, made]).toEqual([at(3, 3), { x: 0.3, y: 0 }, []])
  hand.release(centre(-20, -40))
  hand.release(centre(9, 3))
  expect([made, hand.held]).toEqual([[{ swap: at(3, 3), to: 'up' }], null])
})

it('does nothing for a drag off the edge, and does not lean that way', () => {
  const { hand, made, centre } = handOn('classic')
  hand.press(centre(6, 2))
  hand.move(centre(9, 3))
  expect(hand.lean).toEqual({ x: 0, y: 0 })
  hand.release(centre(9, 3))
  expect([made, hand.held]).toEqual([[], null])
})

it('picks by a click, moves the pick to a far tile, drops it on a second click, and swaps with a neighbour', () => {
  const { hand, made, click } = handOn('classic')
  const heldAfter = (column, row) => click(column, row) && hand.held
  expect([heldAfter(6, 0), heldAfter(0, 1), heldAfter(0, 1), heldAfter(2, 2), made]).toEqual([6, 7, null, 16, []])
  click(2, 3)
  expect(made).toEqual([{ swap: at(2, 2), to: 'down' }])
})

it('in Blitz swaps once the drag is unmistakable, and only once', () => {
  const { hand, made, centre } = handOn('blitz')
  hand.press(centre(3, 3))
  hand.move(centre(3.6, 3.5))
  expect(made).toEqual([])
  hand.move(centre(3.6, 3.9))
  hand.move(centre(3.6, 6))
  hand.release(centre(3.6, 6))
  expect(made).toEqual([{ swap: at(3, 3), to: 'down' }])
})

it('sets a bomb off by a click or by the keyboard', () => {
  const clicked = handOn('blitz', ['!'])
  clicked.click(0, 0)
  const keyed = handOn('blitz', ['.', '.', '.', '. . !'])
  keyed.hand.arrow('left', false)
  keyed.hand.arrow('left', false)
  keyed.hand.confirm()
  expect([clicked.made, keyed.made]).toEqual([[{ tap: 0 }], [{ tap: at(2, 3) }]])
})

it('keeps the cursor on the board, and swaps at once with Shift', () => {
  const { hand, made } = handOn('classic')
  for (let step = 0; step < 9; step++) hand.arrow('up', false)
  hand.arrow('up', true)
  hand.arrow('right', true)
  expect([made, hand.cursor]).toEqual([[{ swap: 3, to: 'right' }], 4])
})

it.each([
  ['is made when the board settles', [5, 5], 2],
  ['is dropped if its tiles have moved', [0, 0], 1],
])('a swap asked for during a cascade %s', (_, [column, row], count) => {
  const { board, hand, made, centre } = handOn('classic', ['.', '.', 'a a . a', '.', '.', '.', 'b b . b'])
  for (const [from, to] of [
    [centre(3, 2), centre(2, 2)],
    [centre(column, row), centre(column + 1, row)],
  ]) {
    hand.press(from)
    hand.release(to)
  }
  expect(made).toHaveLength(1)
  board.until(() => board.state.isSettled)
  hand.retry()
  expect([made.length, hand.held]).toEqual([count, null])
})
