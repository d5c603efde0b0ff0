import type { ReadLayer } from '../../shared/drawing/fill'
import { boundsOf, CANVAS_SIZE, isArea, isFreehand, sinceClear, type Mark } from '../../shared/drawing/marks'
import { token } from '../stage/token'
import { isFaded, layersOf, paintMark, PIECE_POINTS, widthOf, type Layer, type Look } from './paint'

/** How far back an undo is instant. Past that, the whole picture is painted again. */
const UNDO = { marks: 40, pixels: 16_000_000 }

/** What a mark covered. */
interface Patch {
  layer: Layer
  x: number
  y: number
  pixels: HTMLCanvasElement
}

interface Painted {
  mark: Mark
  /** How many numbers its points had. Null for a line that is still growing. */
  length: number | null
  /** Of a growing line, the point that the layers have it up to. */
  upTo: number
  patches: Patch[] | null
}

export function newContext(
  width: number,
  height = width,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings)
  if (!context) throw new Error('This browser has no canvas to spare')
  return context
}

/** Safari frees a canvas's memory late, and has little. */
function release(painted: Painted): void {
  for (const { pixels } of painted.patches ?? []) pixels.width = pixels.height = 0
  painted.patches = null
}

/**
 * A picture's pixels, kept in step with its marks at a cost that does not grow with them. Finished marks lie on the
 * ground and the ink, and the end of the one being drawn on an overlay.
 */
export class Surface {
  /** From the bottom up. */
  readonly layers = { ground: newContext(1), ink: newContext(1), overlay: newContext(1) }
  private painted: Painted[] = []
  private look: Look = { artists: [] }
  private sidePx = 1
  private hasOverlay = false
  /** Each is kept until its layer changes. */
  private readings: Partial<Record<Layer, Uint8ClampedArray>> = {}
  private copy: CanvasRenderingContext2D | undefined

  /** Without `canUndo` it keeps no patches. */
  constructor(private readonly canUndo = false) {}

  /** Blank again. */
  reset(sidePx = this.sidePx, look = this.look): void {
    this.painted.splice(0).forEach(release)
    Object.assign(this, { sidePx, look, readings: {} })
    for (const context of Object.values(this.layers)) {
      context.canvas.width = context.canvas.height = sidePx
      context.scale(sidePx / CANVAS_SIZE, sidePx / CANVAS_SIZE)
    }
  }

  /** With `isSettled`, no mark is left on the overlay. */
  show(marks: readonly Mark[], isSettled = false): void {
    this.undoTo(marks)
    if (this.hasOverlay) this.layers.overlay.clearRect(0, 0, CANVAS_SIZE, CANVAS_SIZE)
    this.hasOverlay = false
    const first = this.painted.length - Number(this.painted.at(-1)?.length === null)
    for (const [offset, mark] of marks.slice(first).entries()) {
      const index = first + offset
      const isLive = !isSettled && index === marks.length - 1 && mark.tool !== 'clear' && !isArea(mark.tool)
      if (isLive) this.paintLive(mark, index)
      else this.paintUpTo(mark, index, Infinity, index >= marks.length - UNDO.marks)
    }
  }

  /** Onto paper, at a context's own scale. */
  flatten(context: CanvasRenderingContext2D, x: number, y: number, side: number): void {
    context.fillStyle = token('white')
    context.fillRect(x, y, side, side)
    for (const { canvas } of Object.values(this.layers)) context.drawImage(canvas, x, y, side, side)
  }

  /** For the bucket. It is read through a copy, since a canvas that is read often loses its GPU. */
  readonly read: ReadLayer = (layer) => {
    const known = this.readings[layer]
    if (known) return known
    this.copy ??= newContext(CANVAS_SIZE, CANVAS_SIZE, { willReadFrequently: true })
    this.copy.globalCompositeOperation = 'copy'
    this.copy.drawImage(this.layers[layer].canvas, 0, 0, CANVAS_SIZE, CANVAS_SIZE)
    return (this.readings[layer] = this.copy.getImageData(0, 0, CANVAS_SIZE, CANVAS_SIZE).data)
  }

  private undoTo(marks: readonly Mark[]): void {
    const stale = this.painted.findIndex(
      ({ mark, length }, index) => mark !== marks[index] || (length ?? mark.points.length) !== mark.points.length,
    )
    if (stale === -1) return
    if (stale === 0 || !this.painted[stale]?.patches) return this.reset()
    for (const painted of this.painted.splice(stale).reverse()) {
      for (const { layer, x, y, pixels } of painted.patches ?? []) {
        const context = this.layers[layer]
        this.readings[layer] = undefined
        context.save()
        context.resetTransform()
        Object.assign(context, { globalAlpha: 1, globalCompositeOperation: 'source-over' })
        context.clearRect(x, y, pixels.width, pixels.height)
        context.drawImage(pixels, x, y)
        context.restore()
      }
      release(painted)
    }
  }

  private paintLive(mark: Mark, index: number): void {
    const isInPieces = isFreehand(mark.tool) && !isFaded(mark, this.look)
    const from = isInPieces ? Math.max(0, Math.floor((mark.points.length / 2 - 2) / PIECE_POINTS)) * PIECE_POINTS : 0
    if (from > 0) this.paintUpTo(mark, index, from, true)
    paintMark(this.layers.overlay, mark, this.look, { from, isOverlay: true })
    this.hasOverlay = true
  }

  private paintUpTo(mark: Mark, index: number, to: number, isRecent: boolean): void {
    const isWhole = to === Infinity
    const painted = this.painted[index] ?? { mark, length: null, upTo: 0, patches: null }
    if (index === this.painted.length) {
      this.painted.push(painted)
      // A growing line may yet go anywhere.
      if (this.canUndo && isRecent) this.keepUnder(painted, isWhole && mark.tool !== 'clear')
    }
    for (const layer of layersOf(mark)) {
      paintMark(this.layers[layer], mark, this.look, { from: painted.upTo, to })
      this.readings[layer] = undefined
    }
    Object.assign(painted, { upTo: to, length: isWhole ? mark.points.length : null })
  }

  private keepUnder(painted: Painted, isBounded: boolean): void {
    const { left, top, right, bottom } = boundsOf(isBounded ? painted.mark.points : [0, 0, CANVAS_SIZE, CANVAS_SIZE])
    const reach = widthOf(painted.mark, this.look)
    const toPx = (units: number): number =>
      Math.min(this.sidePx, Math.max(0, Math.round((units * this.sidePx) / CANVAS_SIZE)))
    const [x, y] = [toPx(left - reach), toPx(top - reach)]
    painted.patches = layersOf(painted.mark).map((layer) => {
      const copy = newContext(toPx(right + reach) - x, toPx(bottom + reach) - y)
      copy.drawImage(this.layers[layer].canvas, -x, -y)
      return { layer, x, y, pixels: copy.canvas }
    })

    let keptPixels = 0
    for (const [age, earlier] of this.painted
      .slice(-UNDO.marks - 1)
      .reverse()
      .entries()) {
      for (const { pixels } of earlier.patches ?? []) keptPixels += pixels.width * pixels.height
      if (age === UNDO.marks || keptPixels > UNDO.pixels) release(earlier)
    }
  }
}

let scratch: Surface | undefined

/** Paints a finished picture into a square of a context that has no transform. */
export function paintPicture(
  context: CanvasRenderingContext2D,
  marks: readonly Mark[],
  look: Look,
  { x = 0, y = 0, sidePx = context.canvas.width } = {},
): void {
  scratch ??= new Surface()
  scratch.reset(sidePx, { ...look, isFinished: true })
  scratch.show(sinceClear(marks), true)
  scratch.flatten(context, x, y, sidePx)
  scratch.reset(1)
}
