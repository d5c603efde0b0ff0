import { expect, it } from 'vitest'
import { fitted } from '../../../electron/desktop/placement'

const area = (x, y, width, height) => ({ x, y, width, height })
const LAPTOP = area(0, 30, 1440, 870)
const LEFT = area(-2560, 0, 2560, 1400)

it.each([
  ['a first launch', undefined, [LAPTOP], area(120, 65, 1200, 800)],
  ['a place on a second monitor', area(-2000, 100, 1600, 1000), [LAPTOP, LEFT], area(-2000, 100, 1600, 1000)],
  ['a monitor that is gone', area(-2000, 100, 1000, 1000), [LAPTOP], area(220, 30, 1000, 870)],
  ['a window that hung off the edge', area(1400, -200, 1000, 700), [LAPTOP], area(440, 30, 1000, 700)],
  ['a window across two', area(-800, 100, 1000, 700), [LAPTOP, LEFT], area(-1000, 100, 1000, 700)],
  ['a screen smaller than the window can be', undefined, [area(0, 0, 800, 600)], area(0, 0, 900, 640)],
])('places the window after %s', (_, last, workAreas, expected) => {
  expect(fitted(last, workAreas)).toEqual(expected)
})
