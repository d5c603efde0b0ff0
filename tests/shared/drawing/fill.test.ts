import fc from 'fast-check'
import { expect, it } from 'vitest'
import { bucketAt } from '../../../shared/drawing/fill'
import { boundsOf } from '../../../shared/drawing/marks'

const [BLACK, RED] = [0xff000000, 0xff0000ff]

/** Each box is `[layer, colour, left, top, right, bottom]`, and later ones cover earlier ones. */
function pictureOf(...boxes) {
  const layers = { ink: new Uint32Array(1e6), ground: new Uint32Array(1e6) }
  for (const [layer, colour, left, top, right, bottom] of boxes)
    for (let y = top; y < bottom; y++) layers[layer].fill(colour, y * 1000 + left, y * 1000 + right)
  return (layer) => new Uint8ClampedArray(layers[layer].buffer)
}

/** By the even-odd rule, as a painter reads an outline. */
function covers(points, [x, y]) {
  let crossings = 0
  for (let index = 0, first = 0; index < points.length - 2; index += 2) {
    const [x1, y1, x2, y2] = points.slice(index, index + 4)
    if (index > first && x1 === points[first] && y1 === points[first + 1]) first = index + 2
    else if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) crossings++
  }
  return crossings % 2 === 1
}

const FRAME = [
  ['ink', BLACK, 200, 200, 600, 600],
  ['ink', 0, 208, 208, 592, 592],
]

it('fills a blank canvas to its corners, even from one', () => {
  const { tool, points } = bucketAt(pictureOf(), { x: 1000, y: 1000 })
  expect([tool, boundsOf(points)]).toEqual(['fill', { left: 0, top: 0, right: 1000, bottom: 1000 }])
})

it('reaches half way under the thinnest line, from either side', () => {
  expect(boundsOf(bucketAt(pictureOf(...FRAME), { x: 400, y: 400 }).points)).toEqual({
    left: 204,
    top: 204,
    right: 596,
    bottom: 596,
  })
  const { points } = bucketAt(pictureOf(...FRAME), { x: 10, y: 10 })
  expect([202.5, 206.5, 400].map((x) => covers(points, [x, 400.5]))).toEqual([true, false, false])
})

it('stops at ground of another colour, and recolours ink that it is poured on', () => {
  const picture = pictureOf(...FRAME, ['ground', RED, 0, 0, 100, 1000])
  expect(boundsOf(bucketAt(picture, { x: 50, y: 50 }).points).right).toBe(101)
  expect(bucketAt(picture, { x: 203, y: 400 }).tool).toBe('recolour')
})

/** The slow, plain way, in squares as wide as a wall. */
function reachable(ink, from) {
  const found = new Map([[String(from), from]])
  for (const [x, y] of found.values())
    for (const [dx, dy] of [
      [8, 0],
      [-8, 0],
      [0, 8],
      [0, -8],
    ]) {
      const next = [x + dx, y + dy]
      if (next.every((each) => each >= 0 && each < 1000) && ink[4 * (next[1] * 1000 + next[0]) + 3] === 0)
        found.set(String(next), next)
    }
  return found
}

it('covers just what connects to the point that it was poured at, among any walls', () => {
  const at = fc.integer({ min: 1, max: 22 }).map((step) => 40 * step)
  const wall = fc
    .tuple(at, at, at, fc.boolean())
    .map(([x, y, length, isUpright]) => [
      'ink',
      BLACK,
      x,
      y,
      Math.min(1000, x + (isUpright ? 8 : length)),
      Math.min(1000, y + (isUpright ? length : 8)),
    ])
  const middles = Array.from({ length: 625 }, (_, index) => [20 + 40 * (index % 25), 20 + 40 * Math.floor(index / 25)])
  const property = fc.property(fc.array(wall, { maxLength: 40, size: 'max' }), at, at, (walls, x, y) => {
    const picture = pictureOf(...walls)
    const { points } = bucketAt(picture, { x: x + 20, y: y + 20 })
    const found = reachable(picture('ink'), [x + 20, y + 20])
    expect(middles.filter(([x, y]) => covers(points, [x + 0.5, y + 0.5]))).toEqual(
      middles.filter((middle) => found.has(String(middle))),
    )
  })
  fc.assert(property, { seed: 4, numRuns: 30 })
})
