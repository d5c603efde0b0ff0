import { PEN_WIDTH, type Stroke } from '../../shared/drawing/ink'
import type { Seat } from '../../shared/party/contract'
import { token } from '../stage/token'

export type Artist = Pick<Seat, 'id' | 'colour'>

export interface PaintOptions {
  artists: readonly Artist[]
  /** Everyone else's strokes fade. */
  highlightId?: string | null
  /** A finished picture is often shown small, so its lines are a little bolder. */
  isFinished?: boolean
}

const FADED = 0.13
const FINISHED_WIDTH = PEN_WIDTH * 1.25

/** Curved through the midpoints of its segments. A lone point is a dot. */
function trace(context: CanvasPath, points: readonly number[]): void {
  const [firstX = 0, firstY = 0] = points
  context.moveTo(firstX, firstY)
  for (let index = 2; index + 2 < points.length; index += 2) {
    const [x = 0, y = 0, nextX = 0, nextY = 0] = points.slice(index, index + 4)
    context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2)
  }
  const [lastX = 0, lastY = 0] = points.slice(-2)
  context.lineTo(lastX, lastY)
  // Some browsers draw nothing for a line of no length, round caps or not.
  context.lineTo(lastX + 0.01, lastY)
}

/** The one painter, for the live canvas, thumbnails, replays and files. The context is in the picture's own units. */
export function paint(context: CanvasRenderingContext2D, strokes: readonly Stroke[], options: PaintOptions): void {
  const { artists, highlightId = null, isFinished } = options
  context.lineWidth = isFinished ? FINISHED_WIDTH : PEN_WIDTH
  context.lineCap = context.lineJoin = 'round'
  for (const { by, points } of strokes) {
    context.globalAlpha = highlightId === null || highlightId === by ? 1 : FADED
    context.strokeStyle = token(`ink-${artists.find(({ id }) => id === by)?.colour ?? 'grey'}`)
    context.beginPath()
    trace(context, points)
    context.stroke()
  }
}
