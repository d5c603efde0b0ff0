import type { Context } from 'konva/lib/Context'
import type { Point } from '../../shared/grid'
import { easeOut, isMotionReduced, token } from './token'

/** Paints one moment of a passing decoration, given how far through its life it is. */
export type Effect = (context: Context, progress: number) => void

/** Enough for any one moment, and a bound on the work of a frame in a long chain of blasts. */
const MAX_EFFECTS = 120

/** Decorations that fade by themselves. They age with the game's frames, so they hurry when it does. */
export class Effects {
  private living: { paint: Effect; lifeMs: number; ageMs: number }[] = []

  get count(): number {
    return this.living.length
  }

  add(lifeMs: number, paint: Effect): void {
    if (this.living.push({ paint, lifeMs, ageMs: 0 }) > MAX_EFFECTS) this.living.shift()
  }

  age(elapsedMs: number): void {
    this.living = this.living.filter((effect) => (effect.ageMs += elapsedMs) < effect.lifeMs)
  }

  paint(context: Context): void {
    for (const { paint, lifeMs, ageMs } of this.living) paint(context, ageMs / lifeMs)
  }
}

export function strokeWith(context: Context, colour: string, width: number, alpha = 1): void {
  context.globalAlpha = alpha
  context.strokeStyle = token(colour)
  context.lineWidth = width
  context.stroke()
}

/** Bits thrown about `reach` from a point, which then drop. */
export function sparks({ x, y }: Point, colour: string, count: number, reach: number): Effect {
  const bits = Array.from({ length: isMotionReduced() ? 0 : count }, (_, index) => {
    const [angle, far] = [((index + Math.random()) / count) * 2 * Math.PI, reach * (0.6 + Math.random() * 0.7)]
    return { x: Math.cos(angle) * far, y: Math.sin(angle) * far, radius: reach * (0.07 + Math.random() * 0.07) }
  })
  return (context, progress) => {
    const [out, drop] = [0.35 + 0.65 * easeOut(progress), reach * 0.8 * progress * progress]
    context.globalAlpha = 1
    context.fillStyle = token(colour)
    for (const bit of bits) {
      context.beginPath()
      context.arc(x + bit.x * out, y + bit.y * out + drop, bit.radius * (1 - progress * progress), 0, 2 * Math.PI)
      context.fill()
    }
  }
}

export function shockwave({ x, y }: Point, colour: string, radius: number): Effect {
  return (context, progress) => {
    context.beginPath()
    context.arc(x, y, isMotionReduced() ? radius : radius * easeOut(progress), 0, 2 * Math.PI)
    strokeWith(context, colour, radius * 0.16 * (1 - progress), 1 - progress)
  }
}

export function outlinedText(context: Context, { x, y }: Point, text: string, colour: string, size: number): void {
  context.font = `${size}px ${token('font-display')}`
  context.textAlign = 'center'
  context.textBaseline = 'middle'
  context.lineJoin = 'round'
  context.lineWidth = size / 4
  context.strokeStyle = token('night-deep')
  context.fillStyle = token(colour)
  context.strokeText(text, x, y)
  context.fillText(text, x, y)
}

export function floatingText({ x, y }: Point, text: string, colour: string, size: number): Effect {
  return (context, progress) => {
    context.globalAlpha = Math.min(1, 4 * (1 - progress))
    outlinedText(context, { x, y: isMotionReduced() ? y : y - size * easeOut(progress) }, text, colour, size)
  }
}
