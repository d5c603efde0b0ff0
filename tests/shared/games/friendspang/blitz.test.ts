import { describe, expect, it } from 'vitest'
import { at, boardOf } from '../../../support/board'
import { playOn, startRun } from '../../../support/solo'

const middle = (row) => ['.', '.', '.', row]

it('lasts 60 seconds, with seven kinds', () => {
  const playback = startRun('friendspang', 'blitz', 'kinds')
  const kinds = new Set()
  playOn(playback, { afterTick: () => playback.state.tiles.forEach((tile) => kinds.add(tile.kind)) })
  expect([...kinds].filter((kind) => kind !== null).sort()).toEqual([0, 1, 2, 3, 4, 5, 6])
  expect(playback.state.limitTicks).toBe(60 * 30)
})

it.each([
  ['four', 'burst', ['a a . a', '. . a'], { swap: at(2, 1), to: 'up' }, at(2, 0)],
  ['an L', 'cross', ['. . a', '. . a', 'a a . a'], { swap: at(3, 2), to: 'left' }, at(2, 2)],
  ['a T', 'cross', ['. a', '. a', 'a . a', '. a'], { swap: at(1, 3), to: 'up' }, at(1, 2)],
  ['five', 'rainbow', ['a a . a a', '. . a'], { swap: at(2, 1), to: 'up' }, at(2, 0)],
])('makes of %s a %s, where the moved tile arrived', (_, power, picture, move, cell) => {
  const board = boardOf('blitz', picture)
  board.play(move)
  expect(board.heard('made')).toEqual([{ type: 'made', power, cell }])
  expect(board.state.tiles[cell]).toMatchObject({ power, kind: power === 'rainbow' ? null : 0, popTicks: null })
})

describe('a special', () => {
  const right = { swap: at(2, 3), to: 'right' }

  it.each([
    ['a burst in a line takes its square', middle('. . a* . a a'), right, 9 + 1],
    ['a cross in a line takes its row and column', middle('. . a+ . a a'), right, 13],
    ['a tapped bomb takes a diamond', middle('. . . !'), { tap: at(3, 3) }, 25],
    ['a dragged bomb goes off where it arrives', middle('. . !'), right, 25],
    ['a rainbow takes the kind it is swapped with', ['a . . b . . a', '.', '.', '. . @ a'], right, 4],
    ['a rainbow does so when it is the one pushed', ['a . . b . . a', '.', '.', '. . a @'], right, 4],
    ['one blast sets off the next', ['.', '.', '. . . b+', '. . a* . a a'], right, 10 + 4 + 4],
    ['two bursts join', middle('. . a* b*'), right, 25],
    ['two crosses join', middle('. . a+ b+'), right, 25],
    ['a burst and a cross join', middle('. . a* b+'), right, 33],
    ['a bomb and a burst join', middle('. . ! b*'), right, 49],
    ['two rainbows join', middle('. . @ @'), right, 49],
    ['a rainbow spreads a cross over its kind', ['a', '.', '.', '. . @ a+'], right, 24],
  ])('%s', (_, picture, move, count) => {
    const { cells, points } = boardOf('blitz', picture).play(move)
    expect([cells.length, points]).toEqual([count, count * 123])
  })

  it('that is a rainbow, caught in a blast, takes the commonest kind', () => {
    const board = boardOf('blitz', ['! @'])
    const tally = (kind) => board.state.tiles.filter((tile) => tile.kind === kind).length
    const most = Math.max(...[2, 3, 4, 5, 6].map(tally))
    board.play({ tap: 0 })
    const [kind] = board.heard('blast')[1].cells.map((cell) => board.state.tiles[cell].kind)
    expect(tally(kind)).toBe(most)
    expect(board.state.tiles.filter((tile) => tile.kind === kind && tile.popTicks === null)).toEqual([])
  })

  it('stays through a fresh board', () => {
    const board = boardOf('blitz', middle('. . . a+'))
    board.act({ swap: 0, to: 'right' })
    board.until(() => board.heard('redealt').length > 0)
    expect(board.state.tiles[at(3, 3)].power).toBe('cross')
  })

  it('that is left over goes off at the end', () => {
    const board = boardOf('blitz', ['a+', '.', '.', '.', '.', '.', '. . . . . . b*'])
    board.until(() => board.state.phase === 'over')
    expect(board.heard('blast').map(({ blast }) => blast)).toEqual(expect.arrayContaining(['cross', 'burst']))
    expect(board.state.score).toBeGreaterThanOrEqual((13 + 4) * 123)
    expect(board.state.tiles.filter((tile) => tile.power)).toEqual([])
  })
})

describe('with a move at either side', () => {
  const picture = ['a . . . . . b', 'a . . . . . b', '. a . . . b']
  const [left, right] = [
    { swap: at(1, 2), to: 'left' },
    { swap: at(5, 2), to: 'right' },
  ]

  it('settled tiles swap while others fall, and falling ones do not', () => {
    const board = boardOf('blitz', picture)
    board.play(left)
    board.until(() => board.state.tiles[0].lift > 0)
    expect(board.act({ swap: 0, to: 'right' })).toBe('stillMoving')
    expect(board.play(right).cells).toEqual([at(6, 0), at(6, 1), at(6, 2)])
  })

  it.each([
    [60, 2, 3 * 133],
    [90, 1, 3 * 123],
  ])('a second match after %i ticks is combo %i', (ticks, combo, points) => {
    const board = boardOf('blitz', picture)
    board.play(left)
    board.wait(ticks)
    expect([board.play(right).points, board.state.combo]).toEqual([points, combo])
  })

  it('the tenth match of a combo starts fever, which doubles points and takes the neighbours too', () => {
    const board = boardOf('blitz', picture)
    Object.assign(board.state, { combo: 9, heat: 9 })
    expect(board.play(left).points).toBe(3 * 213)
    expect(board.heard('fever')).toHaveLength(1)
    const feverFrom = board.state.ticksLeft
    expect(board.play(right).points).toBe(7 * 223 * 2)
    board.until(() => board.state.feverTicks === 0)
    expect(feverFrom - board.state.ticksLeft).toBe(6 * 30)
  })

  it('a full gauge drops one bomb', () => {
    const board = boardOf('blitz', picture)
    board.state.gauge = 47
    board.play(left)
    board.until(() => board.state.isSettled)
    expect([board.state.tiles.filter((tile) => tile.power === 'bomb').length, board.state.gauge]).toEqual([1, 0])
  })
})

it('waits for a falling tile that will lengthen a line', () => {
  const board = boardOf('blitz', ['. . . a', '. . . b', '. . . b', 'a a . . b', '. . a'])
  board.play({ swap: at(4, 3), to: 'left' })
  board.until(() => board.state.tiles[at(3, 3)].kind === 0)
  expect(board.play({ swap: at(2, 4), to: 'up' }).cells).toEqual([0, 1, 2, 3].map((column) => at(column, 3)))
})
