import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Sketch } from '../../../shared/drawing/sketch'
import { picturesOf } from '../../../shared/games/holymoly/phases'
import { startMatch } from '../../support/match'

/** A drawer joined to the real rules by a link whose two directions the test moves by hand. */
function drawerOnLink({ hasEarlierStroke = false } = {}) {
  const match = startMatch().runTo('draw')
  if (hasEarlierStroke) {
    match.send(match.state.phase.drawerId, 'draw', { seq: 0, op: 'start', points: [7, 7] })
    match.step()
  }
  const { turn, phase } = match.state
  const link = { up: [], down: [] }
  const hear = {}
  const sketch = new Sketch({
    on: (event, listener) => (hear[event] = listener),
    emit: (_event, batch, answered) => link.up.push({ batch, answered }),
  })
  const resync = () => {
    const pictures = structuredClone(picturesOf(match.state))
    link.down.push(() => hear.pictures(pictures))
  }
  const toHost = () => {
    const sent = link.up.shift()
    if (!sent) return
    const refusal = match.send(phase.drawerId, 'draw', sent.batch)
    link.down.push(() => sent.answered(refusal))
  }
  const toDrawer = () => link.down.shift()?.()
  const drain = () => {
    while (link.up.length + link.down.length > 0) [toHost, toDrawer].forEach((move) => move())
  }
  const reconnect = () => {
    Object.assign(link, { up: [], down: [] })
    resync()
  }
  resync()
  drain()
  return {
    match,
    sketch,
    resync,
    toHost,
    toDrawer,
    drain,
    reconnect,
    draw: (op, points) => sketch.draw(phase.drawerId, turn, { op, points }),
  }
}

const pointsOf = (strokes) => strokes.map((stroke) => stroke.points)

it('shows the drawer’s ink before the host has it', () => {
  const { sketch, draw } = drawerOnLink()
  draw('start', [1, 1])
  draw('extend', [9, 9])
  expect(pointsOf(sketch.marks)).toEqual([[1, 1, 9, 9]])
  expect(sketch.days).toEqual([[]])
})

it('sends again what a dropped link lost, and nothing twice', () => {
  const { match, draw, toHost, reconnect, drain } = drawerOnLink()
  draw('start', [1, 1])
  toHost()
  draw('extend', [9, 9])
  reconnect()
  drain()
  expect(pointsOf(match.state.day.strokes)).toEqual([[1, 1, 9, 9]])
})

it('takes back ink that reached the host after the turn', () => {
  const { match, sketch, draw, drain } = drawerOnLink()
  draw('start', [1, 1])
  drain()
  draw('extend', [9, 9])
  match.step()
  drain()
  expect(pointsOf(sketch.marks)).toEqual([[1, 1]])
})

it('ends with the host’s picture, whatever the link does', () => {
  const moves = [
    'start',
    'extend',
    'extend',
    'undo',
    'toHost',
    'toHost',
    'toDrawer',
    'toDrawer',
    'reconnect',
    'resync',
    'endTurn',
  ]
  const property = fc.property(
    fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat(1000)), { maxLength: 60, size: 'max' }),
    (steps) => {
      const drawer = drawerOnLink({ hasEarlierStroke: true })
      for (const [move, x] of steps) {
        if (move === 'endTurn') {
          if (x < 100) drawer.match.runTo('talk')
        } else if (move in drawer) drawer[move]()
        else drawer.draw(move, [x, 0])
        expect(drawer.sketch.marks[0].points).toEqual([7, 7])
      }
      drawer.drain()
      expect(drawer.sketch.marks).toEqual(drawer.match.state.day.strokes)
    },
  )
  fc.assert(property, { seed: 1, numRuns: 1500 })
})
