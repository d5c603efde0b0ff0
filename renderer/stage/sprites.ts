import type { Context } from 'konva/lib/Context'
import { OUTLINE_WIDTH, type Part } from './art'
import { token } from './token'

/** Room around the art's box, for outlines and halos. */
const MARGIN = 10
const SIDE = 100 + 2 * MARGIN

function rasterise(parts: readonly Part[], pixelsPerUnit: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas')
  canvas.width = canvas.height = Math.max(1, Math.round(SIDE * pixelsPerUnit))
  const context = canvas.getContext('2d')
  if (!context) return canvas
  context.scale(canvas.width / SIDE, canvas.width / SIDE)
  context.translate(MARGIN, MARGIN)
  context.lineCap = context.lineJoin = 'round'
  for (const { d, fill, stroke = 'night', width = OUTLINE_WIDTH, opacity = 1 } of parts) {
    const path = new Path2D(d)
    context.globalAlpha = opacity
    if (fill) context.fillStyle = token(fill)
    if (fill) context.fill(path)
    context.strokeStyle = token(stroke)
    context.lineWidth = width
    if (width > 0) context.stroke(path)
  }
  return canvas
}

export interface Placement {
  /** The centre. */
  x: number
  y: number
  /** A lasting size, which gets a sprite of its own. The scales are for passing changes. */
  size?: number
  scaleX?: number
  scaleY?: number
  turn?: number
  alpha?: number
}

/** Vector art, drawn once at the size it has on screen: copying pixels is much quicker than filling paths. */
export class Sprites {
  private readonly images = new Map<string, HTMLCanvasElement>()
  private pixelsPerUnit = 0

  /** `unit` is one of the art's units in the context's own. */
  constructor(private readonly unit: number) {}

  /** Call before drawing each frame. */
  fit(context: Context): void {
    const pixelsPerUnit = context._context.getTransform().a * this.unit
    if (pixelsPerUnit !== this.pixelsPerUnit) this.images.clear()
    this.pixelsPerUnit = pixelsPerUnit
  }

  draw(context: Context, key: string, parts: () => Part[], at: Placement): void {
    const { x, y, size = 1, scaleX = 1, scaleY = scaleX, turn = 0, alpha = 1 } = at
    const name = `${key} ${size}`
    let image = this.images.get(name)
    if (!image) this.images.set(name, (image = rasterise(parts(), this.pixelsPerUnit * size)))
    const pixel = this.unit / this.pixelsPerUnit
    const side = image.width * pixel
    context.globalAlpha = alpha
    if (scaleX === 1 && scaleY === 1 && turn === 0) {
      // On whole pixels it is a plain copy, and crisp.
      const snap = (value: number): number => Math.round((value - side / 2) / pixel) * pixel
      context.drawImage(image, snap(x), snap(y), side, side)
      return
    }
    context.save()
    context.translate(x, y)
    context.rotate(turn)
    context.drawImage(image, (-side * scaleX) / 2, (-side * scaleY) / 2, side * scaleX, side * scaleY)
    context.restore()
  }
}
