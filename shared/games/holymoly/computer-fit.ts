import { CANVAS_SIZE, lineInk, type Line } from '../../drawing/marks'
import type { Outline } from '../../words/outlines'

/** An error under this is a steady hand's, and counts as none. */
export const PERFECT_WITHIN = 0.03 * CANVAS_SIZE
/** Enough to judge any drawing by, however densely it was sampled. */
const POINTS_JUDGED = 120
const COVERED_SHARE = 0.7

function distanceTo(lines: readonly Line[], x: number, y: number): number {
  let nearest = CANVAS_SIZE * CANVAS_SIZE
  for (const line of lines) {
    for (let index = 0; index < line.length; index += 2) {
      // To the segment and not its ends, which a quick hand leaves far apart.
      const [fromX, fromY] = [line[index] ?? 0, line[index + 1] ?? 0]
      const [dx, dy] = [(line[index + 2] ?? fromX) - fromX, (line[index + 3] ?? fromY) - fromY]
      const along = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1)))
      const [offX, offY] = [fromX + along * dx - x, fromY + along * dy - y]
      nearest = Math.min(nearest, offX * offX + offY * offY)
    }
  }
  return Math.sqrt(nearest)
}

function distances(from: readonly Line[], to: readonly Line[]): number[] {
  const points = from.flat()
  const stride = 2 * Math.ceil(points.length / 2 / POINTS_JUDGED)
  return Array.from({ length: points.length && Math.ceil(points.length / stride) }, (_, index) =>
    distanceTo(to, points[index * stride] ?? 0, points[index * stride + 1] ?? 0),
  )
}

/** How far ink lies from a picture, on average. No ink at all is as far as can be. */
export function misfit(ink: readonly Line[], outline: Outline): number {
  const all = distances(ink, outline)
  return all.length === 0 ? CANVAS_SIZE : all.reduce((sum, distance) => sum + distance) / all.length
}

export function isDrawn(part: Line, ink: readonly Line[]): boolean {
  const all = distances([part], ink)
  return all.filter((distance) => distance < PERFECT_WITHIN).length >= COVERED_SHARE * all.length
}

/** Halves the longest line until there is one for every turn, and none is much more than a turn's share. */
export function cut(outline: Outline, turns: number): Line[] {
  const parts = [...outline]
  const share = parts.reduce((sum, line) => sum + lineInk(line), 0) / turns
  for (;;) {
    const [longest = []] = parts.filter((line) => line.length >= 6).sort((a, b) => lineInk(b) - lineInk(a))
    if (longest.length === 0 || (parts.length >= turns && lineInk(longest) <= 1.5 * share)) return parts
    const middle = 2 * Math.floor(longest.length / 4)
    parts.splice(parts.indexOf(longest), 1, longest.slice(0, middle + 2), longest.slice(middle))
  }
}
