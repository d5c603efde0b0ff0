import type { Context } from 'konva/lib/Context'
import { CELL, OUTLINE_WIDTH, type Part } from './art'
import { token } from './token'

/** From the middle of the art's box, with room for outlines and halos. */
const REACH = 0.62 * CELL

interface Sprite {
  image: HTMLCanvasElement | ImageBitmap
  /** Its top left, in pixels from the art's centre. */
  left: number
  top: number
}

function newCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings)
  if (!context) throw new Error('No canvas to draw on')
  return context
}

/** Without a GPU, a copy costs by the pixel, clear or not. */
function trim(context: CanvasRenderingContext2D): Sprite {
  const side = context.canvas.width
  const { data } = context.getImageData(0, 0, side, side)
  let [left, top, right, bottom] = [side >> 1, side >> 1, side >> 1, side >> 1]
  for (let pixel = 0; pixel < side * side; pixel++) {
    if (data[4 * pixel + 3] === 0) continue
    const x = pixel % side
    const y = (pixel - x) / side
    left = Math.min(left, x)
    right = Math.max(right, x)
    top = Math.min(top, y)
    bottom = Math.max(bottom, y)
  }
  const trimmed = newCanvas(right - left + 1, bottom - top + 1)
  trimmed.drawImage(context.canvas, -left, -top)
  const sprite: Sprite = { image: trimmed.canvas, left: left - side / 2, top: top - side / 2 }
  // A bitmap is quicker to draw from than a canvas, which might have changed.
  void createImageBitmap(trimmed.canvas).then((bitmap) => (sprite.image = bitmap))
  return sprite
}

function rasterise(parts: readonly Part[], pixelsPerUnit: number): Sprite {
  const half = Math.ceil(REACH * pixelsPerUnit)
  const context = newCanvas(2 * half, 2 * half, { willReadFrequently: true })
  context.lineCap = context.lineJoin = 'round'
  for (const { d, fill, stroke = 'night', width = OUTLINE_WIDTH, opacity = 1, degrees = 0, label } of parts) {
    context.setTransform(pixelsPerUnit, 0, 0, pixelsPerUnit, half, half)
    context.rotate((degrees * Math.PI) / 180)
    context.translate(-CELL / 2, -CELL / 2)
    const path = new Path2D(d)
    context.globalAlpha = opacity
    if (fill) context.fillStyle = token(fill)
    if (fill) context.fill(path)
    context.strokeStyle = token(stroke)
    context.lineWidth = width
    if (width > 0) context.stroke(path)
    if (!label) continue
    context.font = `${label.size}px ${token('font-display')}`
    context.textAlign = 'center'
    context.fillText(label.text, CELL / 2, label.y)
  }
  return trim(context)
}

/** A passing change to a sprite's shape. It is several times the work of a plain copy. */
export interface Distortion {
  scaleX: number
  scaleY: number
  turn: number
}

export interface Placement extends Partial<Distortion> {
  /** The centre. */
  x: number
  y: number
  alpha?: number
  /** Each size gets a sprite of its own. */
  size?: number
}

/** Vector art, drawn once at the size it has on screen: copying pixels is much quicker than filling paths. */
export class Sprites {
  private readonly sprites = new Map<string, Sprite>()
  private pixelsPerUnit = 0

  constructor(private readonly size = 1) {}

  /** Call before drawing each frame. */
  fit(context: Context): void {
    const pixelsPerUnit = context._context.getTransform().a
    if (pixelsPerUnit !== this.pixelsPerUnit) this.sprites.clear()
    this.pixelsPerUnit = pixelsPerUnit
  }

  draw({ _context: context }: Context, key: string, parts: () => Part[], at: Placement): void {
    const { x, y, alpha = 1, size = 1, scaleX = 1, scaleY = scaleX, turn = 0 } = at
    const ratio = this.pixelsPerUnit
    const name = `${key} ${size}`
    let sprite = this.sprites.get(name)
    if (!sprite) this.sprites.set(name, (sprite = rasterise(parts(), ratio * this.size * size)))

    const { image, left, top } = sprite
    if (context.globalAlpha !== alpha) context.globalAlpha = alpha
    const isPlain = scaleX === 1 && scaleY === 1 && turn === 0
    if (context.imageSmoothingEnabled === isPlain) context.imageSmoothingEnabled = !isPlain
    if (isPlain) {
      // On the screen's whole pixels it is a plain copy, and crisp.
      const [pixelX, pixelY] = [Math.round(x * ratio) + left, Math.round(y * ratio) + top]
      return context.drawImage(image, pixelX / ratio, pixelY / ratio, image.width / ratio, image.height / ratio)
    }
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)]
    context.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x * ratio, y * ratio)
    context.drawImage(image, left, top)
    context.setTransform(ratio, 0, 0, ratio, 0, 0)
  }
}
