import fc from 'fast-check'
import { expect, it } from 'vitest'
import { spentIn } from '../../../shared/drawing/ink'
import { Pen } from '../../../shared/drawing/pen'
import { DRAW_COMMAND } from '../../../shared/drawing/schemas'
import { Sketch } from '../../../shared/drawing/sketch'
import { PRESETS } from '../../../shared/games/holymoly/spec'
import { startMatch } from '../../support/match'

function penAgainstHost(preset) {
  const match = startMatch({ preset }).runTo('draw')
  const { turn, phase } = match.state
  const refusals = []
  const emit = (event, batch, answered) => {
    const refusal = DRAW_COMMAND.schema.safeParse(batch).error ?? match.send(phase.drawerId, event, batch)
    if (refusal) refusals.push(refusal)
    answered(refusal)
  }
  const sketch = new Sketch({
    emit,
    on: (event, hear) => event === 'pictures' && hear({ days: [[]], turn, nextSeq: 0 }),
  })
  const pen = new Pen(sketch, phase.drawerId, turn, PRESETS[preset])
  return {
    pen,
    undo: () => sketch.draw(phase.drawerId, turn, { op: 'undo' }),
    refusals,
    strokes: match.state.day.strokes,
    spent: () => spentIn(match.state.day.strokes, turn),
  }
}

it('draws nothing that the host would refuse, wherever the pointer goes', () => {
  const coordinate = fc.double({ min: -300, max: 1300, noNaN: true })
  const move = fc.tuple(fc.constantFrom('down', 'move', 'move', 'move', 'flush', 'up'), coordinate, coordinate)
  const property = fc.property(fc.array(move, { maxLength: 40, size: 'max' }), (moves) => {
    const { pen, refusals } = penAgainstHost('shuffle')
    for (const [action, x, y] of moves) pen[action]({ x, y })
    pen.up()
    expect(refusals).toEqual([])
  })
  fc.assert(property, { seed: 2, numRuns: 500 })
})

it('uses the ink to its last drop, part of the way along a line', () => {
  const { pen, strokes, spent } = penAgainstHost('shuffle')
  pen.down({ x: 0, y: 0 })
  for (const x of [1000, 0, 1000]) pen.move({ x, y: 0 })
  expect(strokes[0].points).toEqual([0, 0, 1000, 0, 15, 0])
  expect(spent().ink).toBe(1999)
})

it('stops at the limit on points in an endless scribble', () => {
  const { pen, refusals, spent } = penAgainstHost('classic')
  pen.down({ x: 0, y: 0 })
  for (let step = 1; step < 9000; step++) pen.move({ x: (step % 2) * 10, y: 0 })
  pen.up()
  expect([refusals, spent().points]).toEqual([[], 8000])
})

it('shows the end of the line before its batch goes', () => {
  const { pen, strokes } = penAgainstHost('shuffle')
  pen.down({ x: 10, y: 10 })
  pen.move({ x: 50, y: 10 })
  expect([pen.sketch.marks[0].points, strokes]).toEqual([[10, 10, 50, 10], []])
})

it('does not carry on the stroke before when the other hand undoes the one being drawn', () => {
  const { pen, undo, strokes } = penAgainstHost('shuffle')
  pen.down({ x: 10, y: 10 })
  pen.down({ x: 500, y: 500 })
  undo()
  pen.move({ x: 600, y: 500 })
  pen.up()
  expect(strokes.map((stroke) => stroke.points)).toEqual([[10, 10]])
})
