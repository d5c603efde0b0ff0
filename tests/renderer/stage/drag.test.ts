import { expect, it } from 'vitest'
import { dragDirection } from '../../../renderer/stage/drag'

const drag = (x, y) => dragDirection({ x: 5, y: -3 }, { x: 5 + x, y: -3 + y }, 0.25)

it.each([
  ['right', [100, 99], [100, -99], [0.26, 0]],
  ['left', [-100, 99], [-100, -99], [-0.26, 0]],
  ['down', [99, 100], [-99, 100], [0, 0.26]],
  ['up', [99, -100], [-99, -100], [0, -0.26]],
  [null, [0, 0], [0.24, 0], [-0.17, 0.17]],
])('is %s between the diagonals', (direction, ...ends) => {
  expect(ends.map(([x, y]) => drag(x, y))).toEqual([direction, direction, direction])
})
