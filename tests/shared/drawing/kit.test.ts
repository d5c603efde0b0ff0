import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { newInkTurn, takeInk, WHOLE_KIT } from '../../../shared/drawing/ink'
import { isBlank, PAINTS, TOOLS, WIDTHS } from '../../../shared/drawing/marks'
import { Pen } from '../../../shared/drawing/pen'
import { Replay } from '../../../shared/drawing/replay'
import { DRAW_COMMAND } from '../../../shared/drawing/schemas'
import { Sketch } from '../../../shared/drawing/sketch'
import { PRESETS } from '../../../shared/games/holymoly/spec'

function hostWith(rules = WHOLE_KIT) {
  const [marks, turn, refusals] = [[], newInkTurn(), []]
  function take(op) {
    const { data } = DRAW_COMMAND.schema.safeParse({ turn: 1, seq: turn.nextSeq, ...op })
    return data ? takeInk(marks, turn, 'A', data, rules) : 'malformed'
  }
  function emit(_event, batch, answered) {
    const outcome = take(batch)
    if (outcome !== 'taken') refusals.push(outcome)
    answered(outcome === 'taken' ? null : outcome)
  }
  const on = (event, hear) => event === 'pictures' && hear({ days: [[]], turn: 1, nextSeq: 0 })
  return { marks, take, refusals, pen: new Pen(new Sketch({ emit, on }), 'A', 1, rules) }
}

function drag(pen, style, ...[first, ...rest]) {
  pen.down({ x: first[0], y: first[1] }, style)
  for (const [x, y] of rest) pen.move({ x, y })
  pen.up()
}

describe('the host', () => {
  const start = { op: 'start', points: [1, 1, 9, 9] }

  it.each([
    ['a colour that is not in the kit', { ...start, colour: '#f00' }, 'malformed'],
    ['a width that is not in the kit', { ...start, width: 15 }, 'malformed'],
    ['an unknown tool', { ...start, tool: 'spray' }, 'malformed'],
    ['a box with three corners', { op: 'start', tool: 'box', points: [1, 1, 2, 2, 3, 3] }, 'malformed'],
    ['a line that claims a size', { ...start, size: 2 }, 'malformed'],
    ['more points for a shape', { op: 'extend', points: [5, 5] }, 'noStroke'],
    ['a batch after a gap', { ...start, seq: 5 }, 'inkGap'],
  ])('refuses %s, and keeps its picture', (_, op, refusal) => {
    const { take, marks } = hostWith()
    take({ ...start, tool: 'ellipse' })
    const before = structuredClone(marks)
    expect([take(op), marks]).toEqual([refusal, before])
  })

  it('keeps a game with one pen to that pen', () => {
    const { take } = hostWith(PRESETS.shuffle)
    const styles = [{ colour: 'red' }, { width: 32 }, { tool: 'eraser' }, { op: 'clear' }, {}]
    expect(styles.map((style) => take({ ...start, ...style }))).toEqual([...Array(4).fill('notInPreset'), 'taken'])
  })

  it('takes three minutes of scribbling at 240 points a second, and refuses ink past its limit', () => {
    const { take } = hostWith()
    const second = { op: 'start', points: Array.from({ length: 480 }, (_, index) => (index * 37) % 1000) }
    const outcomes = Array.from({ length: 210 }, () => take(second))
    expect([outcomes.indexOf('outOfInk'), outcomes.at(-1)]).toEqual([208, 'outOfInk'])
    expect([take({ op: 'undo' }), take(second)]).toEqual(['taken', 'taken'])
  })
})

describe('the pen', () => {
  it('makes one undo step of a stroke that leaves the canvas and comes back', () => {
    const { pen, marks } = hostWith()
    drag(pen, { colour: 'red' }, [900, 100], [1100, 100], [1100, 300], [900, 300])
    const drawn = structuredClone(marks)
    expect(drawn.map(({ points }) => points)).toEqual([
      [900, 100, 1000, 100],
      [1000, 300, 900, 300],
    ])
    pen.undo()
    expect(marks).toEqual([])
    pen.redo()
    expect(marks).toEqual(drawn)
  })

  it('sends a shape only as it was let go', () => {
    const { pen, marks } = hostWith()
    pen.down({ x: 10, y: 10 }, { tool: 'box' })
    pen.move({ x: 500, y: 500 })
    pen.flush()
    pen.move({ x: 1200, y: 300 })
    expect(marks).toEqual([])
    pen.up()
    expect(marks).toMatchObject([{ tool: 'box', points: [10, 10, 1000, 300] }])
  })

  it('undoes a clear, and forgets what could be redone once something new is drawn', () => {
    const { pen, marks } = hostWith()
    drag(pen, {}, [1, 1])
    pen.clear()
    expect([isBlank(marks), pen.canClear]).toEqual([true, false])
    pen.undo()
    expect([isBlank(marks), pen.canRedo]).toEqual([false, true])
    drag(pen, {}, [5, 5])
    expect(pen.canRedo).toBe(false)
  })

  it('sends a fill of any size as one mark', () => {
    const { pen, marks } = hostWith()
    const points = Array.from({ length: 1400 }, (_, index) => index % 1000)
    pen.add({ tool: 'fill', colour: 'sky', size: 700 }, points)
    expect(marks).toMatchObject([{ points }])
    pen.undo()
    expect(marks).toEqual([])
  })

  it('ends with the host’s picture and no refusal, whatever the hand does', () => {
    const place = fc.record({ x: fc.integer({ min: -200, max: 1200 }), y: fc.integer({ min: -200, max: 1200 }) })
    const style = fc.record({
      tool: fc.constantFrom(...TOOLS.slice(0, 5)),
      colour: fc.constantFrom(...PAINTS),
      width: fc.constantFrom(...WIDTHS),
    })
    const actions = ['down', 'move', 'move', 'move', 'flush', 'up', 'cancel', 'skip', 'undo', 'redo', 'clear']
    const moves = fc.array(fc.tuple(fc.constantFrom(...actions), place, style), { maxLength: 60, size: 'max' })
    const property = fc.property(moves, (all) => {
      const { pen, marks, refusals } = hostWith({ ...WHOLE_KIT, maxPoints: 25, maxMarks: 8 })
      for (const [action, ...given] of all) pen[action](...given)
      pen.up()
      expect([refusals, pen.sketch.marks]).toEqual([[], marks])
    })
    fc.assert(property, { seed: 3, numRuns: 1500 })
  })
})

it('replays a picture from its first point to the whole of it, within its time', () => {
  const whole = [
    { by: 'A', turn: 1, points: [0, 0, 500, 0, 1000, 0] },
    { by: 'A', turn: 1, tool: 'box', points: [1, 1, 9, 9] },
  ]
  const replay = new Replay(whole, 500)
  replay.advanceTo(0)
  expect(replay.marks).toMatchObject([{ points: [0, 0] }])
  replay.advanceTo(500)
  expect(replay.marks).toEqual(whole)
})
