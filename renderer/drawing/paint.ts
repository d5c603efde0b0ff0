import { CANVAS_SIZE, isArea, PEN_WIDTH, type Mark } from '../../shared/drawing/marks'
import type { Seat } from '../../shared/party/contract'
import { token } from '../stage/token'

export type Artist = Pick<Seat, 'id' | 'colour'>

export interface Look {
  artists: readonly Artist[]
  /** Everyone else's marks fade. */
  highlightId?: string | null
  /** A finished picture is often shown small, so lines that name no width are a little bolder. */
  isFinished?: boolean
}

/** Fills lie on the ground, under all the ink, so they can reach beneath a line without thinning it. */
export type Layer = 'ground' | 'ink'

export function layersOf({ tool }: Mark): Layer[] {
  if (tool === 'eraser' || tool === 'clear') return ['ground', 'ink']
  return [tool === 'fill' ? 'ground' : 'ink']
}

const FADED = 0.13
const FINISHED_WIDTH = PEN_WIDTH * 1.25
/** A long line is painted in pieces of this many points, so that only its end is painted again as it grows. */
export const PIECE_POINTS = 48

export const widthOf = ({ width }: Mark, { isFinished }: Look): number =>
  width ?? (isFinished ? FINISHED_WIDTH : PEN_WIDTH)

export const isFaded = ({ by }: Mark, { highlightId }: Look): boolean => (highlightId ?? by) !== by

/** Curved through the midpoints of its segments, from just past point `from` to just past `to`. A lone point is a dot. */
function traceLine(path: CanvasPath, points: readonly number[], from: number, to: number): void {
  const last = points.length / 2 - 1
  const x = (index: number): number => points[2 * index] ?? 0
  const y = (index: number): number => points[2 * index + 1] ?? 0
  if (from === 0) path.moveTo(x(0), y(0))
  else path.moveTo((x(from) + x(from + 1)) / 2, (y(from) + y(from + 1)) / 2)
  for (let index = from + 1; index <= to && index < last; index++)
    path.quadraticCurveTo(x(index), y(index), (x(index) + x(index + 1)) / 2, (y(index) + y(index + 1)) / 2)
  if (to < last) return
  path.lineTo(x(last), y(last))
  // Some browsers draw nothing for a line of no length, round caps or not.
  path.lineTo(x(last) + 0.01, y(last))
}

/** A ring ends where it comes back to its first point. */
function traceRings(path: CanvasPath, points: readonly number[]): void {
  for (let index = 0, first = 0; index < points.length; index += 2) {
    const [x, y] = [points[index] ?? 0, points[index + 1] ?? 0]
    if (index === first) path.moveTo(x, y)
    else path.lineTo(x, y)
    if (index > first && x === points[first] && y === points[first + 1]) first = index + 2
  }
}

function traceShape(path: CanvasPath, { tool, points }: Mark): void {
  const [left = 0, top = 0, right = 0, bottom = 0] = points
  const [across, down] = [right - left, bottom - top]
  if (tool === 'line' || across === 0 || down === 0) traceLine(path, points, 0, 1)
  else if (tool === 'box') path.rect(left, top, across, down)
  else path.ellipse(left + across / 2, top + down / 2, Math.abs(across) / 2, Math.abs(down) / 2, 0, 0, 2 * Math.PI)
}

function colourOf({ by, tool, colour }: Mark, { artists }: Look): string {
  if (tool === 'eraser') return token('white')
  return token(colour ? `paint-${colour}` : `ink-${artists.find(({ id }) => id === by)?.colour ?? 'grey'}`)
}

const OPERATIONS = { eraser: 'destination-out', recolour: 'source-atop' } as const

/**
 * The one painter of a mark, for the live canvas, thumbnails, replays and files. The context is in the picture's own
 * units. Of a line it can paint just some pieces, and `isOverlay` shows an eraser as paper.
 */
export function paintMark(
  context: CanvasRenderingContext2D,
  mark: Mark,
  look: Look,
  { from = 0, to = Infinity, isOverlay = false } = {},
): void {
  const { tool = 'pen', points, size = 0 } = mark
  if (tool === 'clear') return context.clearRect(0, 0, CANVAS_SIZE, CANVAS_SIZE)
  const isBlended = !isOverlay && (tool === 'eraser' || tool === 'recolour')
  context.globalCompositeOperation = isBlended ? OPERATIONS[tool] : 'source-over'
  context.globalAlpha = isFaded(mark, look) ? FADED : 1
  context.strokeStyle = context.fillStyle = colourOf(mark, look)
  context.lineWidth = widthOf(mark, look)
  context.lineCap = context.lineJoin = 'round'
  context.beginPath()
  if (isArea(tool)) {
    if (points.length >= 2 * size) traceRings(context, points)
    context.fill('evenodd')
  } else if (tool === 'pen' || tool === 'eraser') {
    // Faded pieces would darken where they meet.
    const step = isFaded(mark, look) ? Infinity : PIECE_POINTS
    for (let start = from; start < Math.min(to, Math.max(1, points.length / 2 - 1)); start += step) {
      context.beginPath()
      traceLine(context, points, start, start + step)
      context.stroke()
    }
  } else {
    traceShape(context, mark)
    context.stroke()
  }
}
