import simplify from 'simplify-js'
import type { Point } from '../grid'
import { CANVAS_SIZE, type Line } from './marks'

/** Reads one of a picture's layers, as RGBA bytes with one pixel to a canvas unit. */
export type ReadLayer = (layer: 'ink' | 'ground') => Uint8ClampedArray

/** The mask has an empty border, so that no step needs a check of its bounds. */
const STRIDE = CANVAS_SIZE + 2
const STEPS = [1, STRIDE, -1, -STRIDE] as const
/** Summed over the channels. The two closest paints differ by more. */
const SAME_COLOUR = 36
/** A fill reaches this far under the ink around it: half of the thinnest line, so it never shows on the far side. */
const UNDERLAP = 4
/** How far a simplified outline may stray. */
const TOLERANCE = 1

const EMPTY = 0
const FILLED = 1

const cellOf = (x: number, y: number): number => (y + 1) * STRIDE + x + 1
const pixelOf = (cell: number): number => cell - STRIDE + 1 - 2 * Math.floor(cell / STRIDE)

function isInside(cell: number): boolean {
  const x = cell % STRIDE
  return x > 0 && x <= CANVAS_SIZE && cell > STRIDE && cell < STRIDE * (CANVAS_SIZE + 1)
}

// A pixel is read as one little-endian word, so its alpha is its top byte.
const isHalfOpaque = (pixel: number): boolean => pixel < 0

function isAlike(one: number, other: number, channels: number): boolean {
  let difference = 0
  for (let shift = 0; shift < 8 * channels; shift += 8)
    difference += Math.abs(((one >> shift) & 255) - ((other >> shift) & 255))
  return difference < SAME_COLOUR
}

/** The first pixel from `from` towards `limit` that a fill may not take, or else `limit`. */
type Reach = (from: number, limit: number, step: 1 | -1) => number

/** A fill takes what is of the seed's colour, and like it on or off the ink. Equal neighbours are judged once. */
function reachFrom(seed: number, ink: Int32Array, layer: Int32Array): Reach {
  const [isOnInk, seedColour] = [layer === ink, layer[seed] ?? 0]
  return (from, limit, step) => {
    let at = from
    while (at !== limit) {
      const inked = ink[at] ?? 0
      const colour = layer[at] ?? 0
      if (isHalfOpaque(inked) !== isOnInk || !isAlike(colour, seedColour, isOnInk ? 3 : 4)) break
      do at += step
      while (at !== limit && ink[at] === inked && layer[at] === colour)
    }
    return at
  }
}

/** Fills the cells that connect to `seed`, a row's run at a time, and gives those at the edge. It reads no others. */
function flood(mask: Uint8Array, seed: number, reach: Reach): number[] {
  const edge: number[] = []
  const runs: [start: number, end: number][] = []

  /** False if the cell is a wall. */
  function fillRun(cell: number): boolean {
    if (!isInside(cell)) return false
    const pixel = pixelOf(cell)
    const rowStart = pixel - (pixel % CANVAS_SIZE)
    const end = cell - pixel + reach(pixel, rowStart + CANVAS_SIZE, 1)
    if (end === cell) return false
    const start = cell - pixel + reach(pixel, rowStart - 1, -1) + 1
    mask.fill(FILLED, start, end)
    edge.push(start, end - 1)
    runs.push([start, end])
    return true
  }

  fillRun(seed)
  for (let run = runs.pop(); run; run = runs.pop()) {
    const [start, end] = run
    for (const step of [-STRIDE, STRIDE]) {
      const beside = mask.subarray(start + step, end + step)
      for (let at = beside.indexOf(EMPTY); at !== -1; at = beside.indexOf(EMPTY, at + 1))
        if (!fillRun(start + step + at)) edge.push(start + at)
    }
  }
  return edge
}

/** Widens the area a cell at a time, and gives every cell that may now be at its edge. */
function grow(mask: Uint8Array, edge: number[], mayEnter: (pixel: number, step: number) => boolean): number[] {
  const cells = [...edge]
  for (let step = 0, from = 0; step < UNDERLAP; step++) {
    for (const to = cells.length; from < to; from++) {
      for (const way of STEPS) {
        const cell = (cells[from] ?? 0) + way
        if (mask[cell] === FILLED || !isInside(cell) || !mayEnter(pixelOf(cell), step)) continue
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
  const tops = edge.filter((cell) => mask[cell - STRIDE] !== FILLED)
  return tops.flatMap((first) => {
    if (walkedTops.has(first)) return []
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
export function bucketAt(read: ReadLayer, at: Point): { tool: 'fill' | 'recolour'; points: Line } {
  const seed = cellOf(Math.min(at.x, CANVAS_SIZE - 1), Math.min(at.y, CANVAS_SIZE - 1))
  const ink = new Int32Array(read('ink').buffer)
  const isInked = (pixel: number): boolean => isHalfOpaque(ink[pixel] ?? 0)
  const isOnInk = isInked(pixelOf(seed))
  const layer = isOnInk ? ink : new Int32Array(read('ground').buffer)
  const mask = new Uint8Array(STRIDE * STRIDE)
  const edge = flood(mask, seed, reachFrom(pixelOf(seed), ink, layer))

  // The first step takes in the pixels that are a blend of both sides.
  const mayEnter = (pixel: number, step: number): boolean => step === 0 || isInked(pixel) !== isOnInk
  const rings = ringsOf(mask, grow(mask, edge, mayEnter))
  return { tool: isOnInk ? 'recolour' : 'fill', points: rings.flatMap(closed) }
}
