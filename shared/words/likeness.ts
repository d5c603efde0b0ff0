import { boundsOf, isArea, segmentInk, sinceClear, type Line, type Mark } from '../drawing/marks'
import { below, type Random } from '../random'
import type { Word } from './built-in'
import { paintOf } from './colouring'
import { outlineOf } from './outlines'

/** Pictures are compared on a grid this many cells wide, each stretched to fill it. */
const GRID = 20
/** More than this say nothing more about a shape, and cost the host's time. */
const POINTS_JUDGED = 2000
/** The unlikeness of a word that has no picture, in cells: about that of a poor match. */
const UNPICTURED = 2.4
const RIGHT_COLOUR = 0.8
/** A computer's eye errs by up to this percentage, so that two of them do not guess alike. */
const DOUBT = 35

/** Twelve points round a circle, as shares of its box. */
const RING = [100, 93, 75, 50, 25, 7, 0, 7, 25, 50, 75, 93].map((percent) => percent / 100)

function lineOf({ tool, points }: Mark): Line {
  const [left = 0, top = 0, right = 0, bottom = 0] = points
  if (tool === 'box') return [left, top, right, top, right, bottom, left, bottom, left, top]
  if (tool !== 'ellipse') return points
  const along = (step: number, from: number, to: number): number => from + (to - from) * (RING[step % RING.length] ?? 0)
  return [...RING.keys(), 0].flatMap((step) => [along(step, left, right), along(step + 3, top, bottom)])
}

/** Each cell's distance from the nearest line. */
function fieldOf(lines: readonly Line[]): number[] {
  const { left, top, right, bottom } = boundsOf(lines.flat())
  // A thin thing stays thin.
  const narrowest = Math.max(1, right - left, bottom - top) * 0.7
  const cellAlong = (value: number, from: number, to: number): number =>
    (GRID - 1) * (0.5 + (value - (from + to) / 2) / Math.max(narrowest, to - from))
  const field = new Array<number>(GRID * GRID).fill(GRID)
  for (const line of lines) {
    const cells = line.map((value, index) =>
      index % 2 ? cellAlong(value, top, bottom) : cellAlong(value, left, right),
    )
    for (let index = 0; index < cells.length; index += 2) {
      const [x = 0, y = 0, toX = x, toY = y] = cells.slice(index, index + 4)
      const steps = 1 + segmentInk(toX - x, toY - y)
      for (let step = 0; step < steps; step++)
        field[Math.round(y + ((toY - y) * step) / steps) * GRID + Math.round(x + ((toX - x) * step) / steps)] = 0
    }
  }
  for (const way of [1, -1]) {
    for (let cell = way > 0 ? 0 : field.length - 1; cell >= 0 && cell < field.length; cell += way) {
      const isRowStart = cell % GRID === (way > 0 ? 0 : GRID - 1)
      const nearest = Math.min(isRowStart ? GRID : (field[cell - way] ?? GRID), field[cell - way * GRID] ?? GRID)
      field[cell] = Math.min(field[cell] ?? GRID, nearest + 1)
    }
  }
  return field
}

function meanDistance(from: readonly number[], to: readonly number[]): number {
  const distances = to.filter((_distance, cell) => from[cell] === 0)
  return distances.reduce((sum, distance) => sum + distance, 0) / distances.length
}

const fields = new Map<Word, number[]>()

/** The word whose picture is most like the marks, wherever and however large they were drawn. */
export function likeliest(marks: readonly Mark[], words: readonly Word[], random: Random): Word | undefined {
  const shown = sinceClear(marks)
  let points = 0
  const lines = shown.flatMap((mark) => {
    if (isArea(mark.tool) || mark.tool === 'eraser' || points >= POINTS_JUDGED) return []
    points += mark.points.length / 2
    return [lineOf(mark).slice(0, 2 * POINTS_JUDGED)]
  })
  if (lines.length === 0) return undefined
  const drawn = fieldOf(lines)
  function unlikeness(word: Word): number {
    if (word.icon === undefined) return UNPICTURED
    const field = fields.get(word) ?? fieldOf(outlineOf(word))
    fields.set(word, field)
    const colour = shown.some((mark) => mark.colour === paintOf(word)) ? RIGHT_COLOUR : 1
    return colour * (meanDistance(drawn, field) + meanDistance(field, drawn))
  }
  const scores = words.map((word) => unlikeness(word) * (100 + below(random, DOUBT)))
  return words[scores.indexOf(Math.min(...scores))]
}
