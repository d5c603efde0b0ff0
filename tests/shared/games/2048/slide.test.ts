import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DIRECTIONS } from '../../../../shared/grid'
import { canMove, slide } from '../../../../shared/games/2048/slide'
import { boardOf } from '../../../support/tiles'

/** The model: a row slides left by the book, and every other direction is the board turned. */
function rowLeft([first, second, ...rest]) {
  if (first === undefined) return []
  if (first === second) return [{ value: 2 * first, points: 2 * first }, ...rowLeft(rest)]
  return [{ value: first, points: 0 }, ...rowLeft(second === undefined ? [] : [second, ...rest])]
}
const clockwise = (rows) => rows.map((_, column) => rows.map((row) => row[column]).reverse())
const turned = (rows, times) => (times === 0 ? rows : turned(clockwise(rows), times - 1))
const TURNS_TO_FACE_LEFT = { left: 0, down: 1, right: 2, up: 3 }

function model(rows, direction) {
  const slid = turned(rows, TURNS_TO_FACE_LEFT[direction]).map((row) => rowLeft(row.filter(Boolean)))
  const padded = slid.map((tiles) => rows.map((_, index) => tiles[index]?.value ?? 0))
  return {
    board: turned(padded, 4 - TURNS_TO_FACE_LEFT[direction]).flat(),
    points: slid.flat().reduce((sum, { points }) => sum + points, 0),
  }
}

const squares = (values) =>
  fc.integer({ min: 3, max: 6 }).chain((size) => {
    const exactly = { minLength: size, maxLength: size }
    return fc.array(fc.array(fc.constantFrom(...values), exactly), exactly)
  })
const anyRows = squares([0, 0, 2, 2, 4, 8, 16, 2048])
const SEEDED = { seed: 2048, numRuns: 1500 }

it.each([
  ['8 8 16 0', 'left', '16 16 0 0', 16],
  ['0 4 4 4', 'right', '0 0 4 8', 8],
  ['2 0 2 2', 'left', '4 2 0 0', 4],
  ['2 2 2 2', 'right', '0 0 4 4', 8],
])('slides %s %s to %s, for %i points', (row, direction, expected, points) => {
  const withRow = (text) => [...boardOf(text), ...Array(12).fill(0)]
  expect(slide(withRow(row), direction)).toMatchObject({ board: withRow(expected), points })
})

it.each(DIRECTIONS)('agrees with the model on random boards, going %s', (direction) => {
  fc.assert(
    fc.property(anyRows, (rows) => void expect(slide(rows.flat(), direction)).toMatchObject(model(rows, direction))),
    SEEDED,
  )
})

it('says where every tile really came from', () => {
  fc.assert(
    fc.property(anyRows, fc.constantFrom(...DIRECTIONS), (rows, direction) => {
      const before = rows.flat()
      const { board, paths, merged } = slide(before, direction)
      const gather = (end) =>
        before.map((_, cell) => paths.filter((path) => path[end] === cell).reduce((sum, { value }) => sum + value, 0))
      expect([gather('from'), gather('to')]).toEqual([before, board])
      expect(merged.map((cell) => paths.filter(({ to }) => to === cell).length)).toEqual(merged.map(() => 2))
      expect(paths.length - merged.length).toBe(board.filter(Boolean).length)
    }),
    SEEDED,
  )
})

it('finds a move on a full board exactly when the model does', () => {
  const answers = new Set()
  fc.assert(
    fc.property(squares(Array.from({ length: 16 }, (_, rank) => 2 << rank)), (rows) => {
      const hasMove = DIRECTIONS.some((direction) => model(rows, direction).points > 0)
      answers.add(hasMove)
      expect(canMove(rows.flat())).toBe(hasMove)
    }),
    SEEDED,
  )
  expect(answers.size).toBe(2)
})
