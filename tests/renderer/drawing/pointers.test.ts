import { expect, it } from 'vitest'
import { Pointers } from '../../../renderer/drawing/pointers'

/** Each step is an action, a pointer such as `touch1`, its x, and the time. */
function gesturesOf(...steps) {
  const log = []
  const note = (name) => (at) => log.push(at?.x === undefined ? name : `${name} ${at.x}`)
  const pointers = new Pointers(
    Object.fromEntries(['down', 'move', 'up', 'cancel', 'pinch'].map((name) => [name, note(name)])),
  )
  for (const [action, pointer, clientX, timeStamp] of steps)
    pointers[action]({ pointerId: pointer, pointerType: pointer.replace(/\d/, ''), clientX, clientY: 0, timeStamp })
  return log
}

it('lets a stylus draw though a palm came down first, and takes back the palm’s dot', () => {
  expect(
    gesturesOf(
      ['press', 'touch1', 300, 0],
      ['press', 'pen', 10, 900],
      ['move', 'touch1', 320, 950],
      ['move', 'pen', 40, 960],
      ['release', 'touch1', 320, 970],
      ['move', 'pen', 60, 980],
      ['release', 'pen', 60, 990],
    ),
  ).toEqual(['down 300', 'cancel', 'down 10', 'move 40', 'move 60', 'up'])
})

it('ignores a palm that lands during a stylus’s line, or between two of them', () => {
  expect(
    gesturesOf(
      ['press', 'pen', 10, 0],
      ['press', 'touch1', 300, 50],
      ['release', 'pen', 10, 90],
      ['press', 'touch2', 330, 500],
      ['move', 'touch2', 380, 600],
    ),
  ).toEqual(['down 10', 'up'])
})

it('zooms with two fingers that land together, and leaves no ink', () => {
  expect(gesturesOf(['press', 'touch1', 100, 0], ['press', 'touch2', 200, 60], ['move', 'touch2', 260, 90])).toEqual([
    'down 100',
    'cancel',
    'pinch',
  ])
})

it('keeps a finger’s line when another touch lands on it', () => {
  expect(
    gesturesOf(
      ['press', 'touch1', 100, 0],
      ['move', 'touch1', 150, 100],
      ['press', 'touch2', 300, 400],
      ['move', 'touch1', 180, 450],
    ),
  ).toEqual(['down 100', 'move 150', 'move 180'])
})
