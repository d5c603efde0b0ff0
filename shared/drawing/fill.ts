import simplify from 'simplify-js'
import type { Point } from '../grid'
import { CANVAS_SIZE, type Line } from './marks'

/** A picture's two layers, each as RGBA bytes with one pixel to a canvas unit. */
export interface Layers {
  ink: Uint8ClampedArray
  ground: Uint8ClampedArray
}

/** The mask has an empty border, so that no step needs a check of its bounds. */
const STRIDE = CANVAS_SIZE + 2
const STEPS = [1, STRIDE, -1, -STRIDE] as const
/** Summed over the channels. The two closest paints differ by more. */
const SAME_COLOUR = 36
const HALF_OPAQUE = 128
/** A fill reaches this far under the ink around it: half of the thinnest line, so it never shows on the far side. */
const UNDERLAP = 4
/** How far a simplified outline may stray. */
const TOLERANCE = 1

const [SHUT, OPEN, FILLED] = [0, 1, 2]

const cellOf = (x: number, y: number): number => (y + 1) * STRIDE + x + 1
const byteOf = (cell: number): number => 4 * ((Math.floor(cell / STRIDE) - 1) * CANVAS_SIZE + (cell % STRIDE) - 1)

function isAlike(layer: Uint8ClampedArray, one: number, other: number, channels: number): boolean {
  let difference = 0
  for (let channel = 0; channel < channels; channel++)
    difference += Math.abs((layer[one + channel] ?? 0) - (layer[other + channel] ?? 0))
  return difference < SAME_COLOUR
}

/** Fills the open cells that connect to `seed`, a row at a time, and gives those at the edge of the area. */
function flood(mask: Uint8Array, seed: number): number[] {
  const edge: number[] = []
  const starts = [seed]
  for (let start = starts.pop(); start !== undefined; start = starts.pop()) {
    if (mask[start] !== OPEN) continue
    while (mask[start - 1] === OPEN) start--
    for (let cell = start; mask[cell] === OPEN; cell++) {
      mask[cell] = FILLED
      const above = mask[cell - STRIDE]
      const below = mask[cell + STRIDE]
      if (above === OPEN && (cell === start || mask[cell - STRIDE - 1] !== OPEN)) starts.push(cell - STRIDE)
      if (below === OPEN && (cell === start || mask[cell + STRIDE - 1] !== OPEN)) starts.push(cell + STRIDE)
      if (cell === start || above === SHUT || below === SHUT || mask[cell + 1] === SHUT) edge.push(cell)
    }
  }
  return edge
}

function isInside(cell: number): boolean {
  const x = cell % STRIDE
  return x > 0 && x <= CANVAS_SIZE && cell > STRIDE && cell < STRIDE * (CANVAS_SIZE + 1)
}

/** Widens the area a cell at a time, and gives every cell that may now be at its edge. */
function grow(mask: Uint8Array, edge: number[], mayEnter: (byte: number, step: number) => boolean): number[] {
  const cells = [...edge]
  for (let step = 0, from = 0; step < UNDERLAP; step++) {
    for (const to = cells.length; from < to; from++) {
      for (const way of STEPS) {
        const cell = (cells[from] ?? 0) + way
        if (mask[cell] === FILLED || !isInside(cell) || !mayEnter(byteOf(cell), step)) continue
        mask[cell] = FILLED
        cells.push(cell)
      }
    }
  }
  return cells
}

/** Walks each boundary with the area on its right. A corner has the number of the cell below it and to its right. */
function ringsOf(mask: Uint8Array, edge: readonly number[]): Point[][] {
  const walkedTops = new Set<number>()
  const aheadRight = [0, -1, -1 - STRIDE, -STRIDE]
  const isFilled = (corner: number, way: number): boolean => mask[corner + (aheadRight[way % 4] ?? 0)] === FILLED
  return edge.flatMap((first) => {
    if (mask[first - STRIDE] === FILLED || walkedTops.has(first)) return []
    const ring: Point[] = []
    let [corner, way] = [first, 0]
    do {
      if (way === 0) walkedTops.add(corner)
      corner += STEPS[way] ?? 0
      const next = !isFilled(corner, way) ? (way + 1) % 4 : isFilled(corner, way + 3) ? (way + 3) % 4 : way
      if (next !== way) ring.push({ x: (corner % STRIDE) - 1, y: Math.floor(corner / STRIDE) - 1 })
      way = next
    } while (corner !== first || way !== 0)
    return [ring]
  })
}

/** A painter takes a return to the first point as a ring's end, so one that touches itself starts somewhere else. */
function closed(ring: readonly Point[]): Line {
  const isLone = (point: Point): boolean => ring.filter(({ x, y }) => x === point.x && y === point.y).length === 1
  const start = Math.max(0, ring.findIndex(isLone))
  const corners = simplify([...ring.slice(start), ...ring.slice(0, start + 1)], TOLERANCE, true)
  return corners.length < 4 ? [] : corners.flatMap(({ x, y }) => [x, y])
}

/**
 * What the bucket does at a point: the outline of the ground there, or of the ink if the point is on ink.
 * Only the drawer works it out, so no two screens can disagree about where it leaked.
 */
export function bucketAt({ ink, ground }: Layers, at: Point): { tool: 'fill' | 'recolour'; points: Line } {
  const seed = cellOf(Math.min(at.x, CANVAS_SIZE - 1), Math.min(at.y, CANVAS_SIZE - 1))
  const seedByte = byteOf(seed)
  const isInked = (byte: number): boolean => (ink[byte + 3] ?? 0) >= HALF_OPAQUE
  const isOnInk = isInked(seedByte)
  const layer = isOnInk ? ink : ground
  const words = new Uint32Array(layer.buffer)
  const seedWord = words[seedByte / 4]

  const mask = new Uint8Array(STRIDE * STRIDE)
  for (let y = 0, pixel = 0; y < CANVAS_SIZE; y++) {
    for (let cell = cellOf(0, y), end = cell + CANVAS_SIZE; cell < end; cell++, pixel++) {
      if ((ink[4 * pixel + 3] ?? 0) >= HALF_OPAQUE !== isOnInk) continue
      if (words[pixel] === seedWord || isAlike(layer, 4 * pixel, seedByte, isOnInk ? 3 : 4)) mask[cell] = OPEN
    }
  }

  // The first step takes in the pixels that are a blend of both sides.
  const mayEnter = (byte: number, step: number): boolean => step === 0 || isInked(byte) !== isOnInk
  const rings = ringsOf(mask, grow(mask, flood(mask, seed), mayEnter))
  return { tool: isOnInk ? 'recolour' : 'fill', points: rings.flatMap(closed) }
}
