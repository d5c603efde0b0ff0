import { expect, it } from 'vitest'
import { BoardInput } from '../../../../renderer/games/2048/input'
import { posesOf, POP_MS, SLIDE_MS } from '../../../../renderer/games/2048/poses'
import { gameWith } from '../../../support/tiles'

function handOn(text) {
  const game = gameWith(text)
  const questions = []
  const input = new BoardInput(game, () => new Promise((answer) => questions.push(answer)))
  return { ...game, input, questions, actions: () => game.playback.run.actions.map(([, action]) => action) }
}
const MIDDLE = '0 0 0 / 0 2 0 / 0 0 0'

it.each([
  [{ x: 9, y: 8 }, ['right']],
  [{ x: -3, y: -3.2 }, ['up']],
  [{ x: 1.05, y: 1.05 }, []],
])('takes a drag to %o as %o', (at, directions) => {
  const { input, actions } = handOn(MIDDLE)
  input.press({ x: 1, y: 1 })
  input.release(at)
  input.release(at)
  expect(actions().map(({ to }) => to)).toEqual(directions)
})

it('asks once for a hint, however often the key repeats', async () => {
  const { input, questions, state } = handOn(MIDDLE)
  const asked = [input.hint(), input.hint()]
  questions[0]('up')
  await Promise.all([...asked])
  await input.hint()
  expect([questions.length, state.hint]).toEqual([1, 'up'])
})

it.each([
  ['a move', (input) => input.slide('left')],
  ['a pause', (input) => input.letGo()],
])('drops a hint that arrives after %s, and does not count it as help', async (_, interrupt) => {
  const { input, questions, state } = handOn(MIDDLE)
  const asked = input.hint()
  interrupt(input)
  questions[0]('up')
  await asked
  expect([state.hint, state.isAssisted]).toEqual([null, false])
})

it('slides tiles from where they were, then pops the merged and the new', () => {
  const { input, state, heard } = handOn('0 0 0 / 4 0 4 / 0 0 0')
  input.slide('left')
  const at = (ageMs) => posesOf(state.board, { ...heard('slid')[0], ageMs })
  expect(at(0).map(({ x, y, value }) => [x, y, value])).toEqual([
    [50, 150, 4],
    [250, 150, 4],
  ])
  expect(at(SLIDE_MS / 2).map(({ x }) => x)).toEqual([50, 100])
  const scales = Object.fromEntries(at(SLIDE_MS + POP_MS / 2).map(({ value, scale }) => [value === 8, scale]))
  expect([scales.true > 1, scales.false < 1]).toEqual([true, true])
  expect(at(SLIDE_MS + POP_MS)).toEqual(posesOf(state.board, null))
})
