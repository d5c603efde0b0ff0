import { describe, expect, it } from 'vitest'
import { DIRECTIONS } from '../../../../shared/grid'
import { rules2048 } from '../../../../shared/games/2048/rules'
import { listen, startRun } from '../../../support/solo'
import { gameWith, playWell } from '../../../support/tiles'

const go = (to) => ({ type: 'slide', to })
const tilesOf = ({ board }) => board.filter(Boolean)

it('is 4 × 4 with even odds unless another mode is chosen, and starts with two tiles', () => {
  const { state } = startRun('2048', Object.keys(rules2048.modes)[0], 'first')
  expect([state.board.length, state.deal, tilesOf(state).length]).toEqual([16, 'even', 2])
})

it('adds one tile after a move that changes something, and none after one that does not', () => {
  const { state, act, heard } = gameWith('2 4 0 / 0 0 0 / 0 0 0')
  expect([act(go('left')), act(go('up')), tilesOf(state), state.moves]).toEqual(['blocked', 'blocked', [2, 4], 0])
  act(go('down'))
  expect(tilesOf(state)).toHaveLength(3)
  expect(heard('slid')[0].added).toBeOneOf([0, 1, 2, 3, 4, 5, 8])
})

it.each([
  ['even', 0.5],
  ['twos', 0.1],
])('deals %s tiles with %d fours, on any empty cell', (deal, share) => {
  const added = Array.from({ length: 3000 }, (_, seed) => {
    const { state, act, heard } = gameWith('0 0 8 / 0 0 0 / 0 0 0', { deal, seed: `${seed}` })
    act(go('left'))
    const [{ added: cell }] = heard('slid')
    return { cell, value: state.board[cell] }
  })
  const shareOf = (isCounted) => added.filter(isCounted).length / added.length
  expect(shareOf(({ value }) => value === 4)).toBeCloseTo(share, 1)
  for (let empty = 1; empty < 9; empty++) expect(shareOf(({ cell }) => cell === empty)).toBeCloseTo(1 / 8, 1)
})

describe('the end', () => {
  it('has not come for a full board with a pair, and finding that out scores nothing', () => {
    const { playback, state, act } = gameWith('0 8 16 / 32 64 128 / 64 8 32')
    act(go('up'))
    expect(state.board.slice(3, 5)).toEqual([64, 64])
    expect(tilesOf(state)).toHaveLength(9)
    expect(playback.summary).toMatchObject({ over: false, score: 0 })
  })

  it('comes the moment no move is left', () => {
    const { playback, act } = gameWith('0 8 16 / 32 64 32 / 8 16 8')
    act(go('left'))
    expect(playback.summary).toMatchObject({ over: true, won: false })
  })

  it('is a win when the last possible move makes the goal', () => {
    const { playback, act, heard } = gameWith('1024 1024 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256')
    act(go('left'))
    expect(playback.summary).toMatchObject({ over: true, won: true, score: 2048 })
    expect(heard('won')).toHaveLength(1)
  })

  it('may be put off after a win, which is 256 on the smallest board', () => {
    const { playback, act, heard } = gameWith('128 128 0 / 0 0 0 / 0 0 0')
    expect(act({ type: 'retire' })).toBe('notWon')
    expect([act(go('left')), act(go('right')), heard('won').length]).toEqual([null, null, 1])
    expect(playback.summary).toMatchObject({ over: false, won: true })
    act({ type: 'retire' })
    expect(playback.summary).toMatchObject({ over: true, won: true, assisted: false })
  })
})

describe('help', () => {
  it('undoes move by move, and the same moves then deal the same tiles', () => {
    const playback = playWell(startRun('2048', 'even-4', 'undo'), ({ moves }) => moves === 20)
    const { state, run } = playback
    const [ahead, moves] = [structuredClone(state), run.actions.map(([, action]) => action)]
    const { act, heard } = listen(playback)
    while (act({ type: 'undo' }) === null);
    expect(heard('undone')).toHaveLength(20)
    expect(state).toEqual({ ...startRun('2048', 'even-4', 'undo').state, isAssisted: true })
    moves.forEach(act)
    expect(state).toEqual({ ...ahead, isAssisted: true })
  })

  it('undoes the last 100 moves and no more', () => {
    const playback = startRun('2048', 'even-6', 'deep')
    for (let turn = 0; playback.state.moves < 130; turn++) playback.act(go(DIRECTIONS[turn % 4]))
    while (playback.act({ type: 'undo' }) === null);
    expect(playback.state.moves).toBe(30)
  })

  it('is not counted when there was nothing to undo', () => {
    const { playback, act } = gameWith('2 0 0 / 0 0 0 / 0 0 0')
    expect([act({ type: 'undo' }), playback.summary.assisted]).toEqual(['nothingToUndo', false])
  })

  it('shows a hint until the next move, and stays counted', () => {
    const { playback, state, act } = gameWith('2 0 0 / 0 0 0 / 0 0 0')
    act({ type: 'hint', to: 'down' })
    expect(state.hint).toBe('down')
    act(go('right'))
    expect([state.hint, playback.summary.assisted]).toEqual([null, true])
  })
})
