import { expect, it } from 'vitest'
import { stacksOf } from '../../../../renderer/games/tower-defense/crowd'
import { BoardInput } from '../../../../renderer/games/tower-defense/input'
import { defenseOn } from '../../../support/defense'

function handOn() {
  const game = defenseOn('loop')
  const refusals = []
  const input = new BoardInput(game, (refusal) => refusal && refusals.push(refusal))
  function drag(fromX, toX) {
    input.press({ x: fromX, y: 0.5 })
    input.move({ x: toX, y: 0.5 })
    input.release({ x: toX, y: 0.5 })
  }
  return { ...game, input, refusals, drag }
}

it('pays only on a second click of one cell, even a shaky one, and never for a drag', () => {
  const { state, drag, refusals } = handOn()
  const towersAfter = ([from, to]) => (drag(from, to), state.towers.length)
  const gestures = [
    [0.5, 0.5],
    [1.5, 1.5],
    [1.5, 4.5],
    [1.9, 2.1],
    [1.5, 1.5],
  ]
  expect([gestures.map(towersAfter), refusals]).toEqual([[0, 0, 0, 1, 1], []])
})

it('does nothing for a tower dropped on grass or off the board, and explains one dropped on another kind', () => {
  const { state, tower, drag, refusals } = handOn()
  for (const cell of [0, 1, 2]) tower(cell)
  tower(3, 'power')
  for (const to of [8.5, -3, 3.5]) drag(0.5, to)
  expect([state.towers.length, refusals]).toEqual([4, ['notTwin']])
})

it('counts enemies that stand as one', () => {
  const places = [0, 10, 25, 100, 200, 210].map((x) => ({ x, y: 50 }))
  expect(stacksOf(places).map(({ x, count }) => [x, count])).toEqual([
    [0, 3],
    [200, 2],
  ])
})

it('on a small board a press slides to the cell that was meant, and pays for nothing on the way', () => {
  const { state, input, tower, drag, refusals } = handOn()
  input.letSlide(true)
  tower(4)
  tower(5, 'power')
  const chosenAfter = ([from, to]) => (drag(from, to), input.selected)
  const gestures = [
    [0.5, 1.5],
    [1.9, 2.1],
    [4.5, 5.5],
    [5.5, 6.5],
    [6.5, 20],
  ]
  expect([gestures.map(chosenAfter), state.towers.length, refusals]).toEqual([[1, 2, 5, 6, 6], 2, []])
})

it('upgrades by a type’s place in the deck', () => {
  const game = defenseOn('loop', { deck: ['sprout', 'gold', 'wild', 'chain', 'range'] })
  const input = new BoardInput(game, () => undefined)
  for (const key of 'ZGGV') input.key({ code: `Key${key}` })
  expect(game.state.levels).toMatchObject({ range: 1, sprout: 2, luck: 1, power: 0 })
})
