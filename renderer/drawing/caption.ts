import { graphemesOf } from '../../shared/text'
import { token } from '../stage/token'
import { newContext } from './surface'

/** What a saved picture says under itself. */
export interface Caption {
  title: string
  /** Its artists and its date. */
  credit: string
}

/** Shares of the width. */
export const MARGIN = 0.04
const SIZES = { title: 0.062, credit: 0.034 }
const LEADING = 1.25

export const fontOf = (px: number): string => `${Math.round(px)}px ${token('font-display')}`

/** At spaces, or within a word that is wider than a line. */
export function wrapped(context: CanvasRenderingContext2D, text: string, widthPx: number): string[] {
  const fits = (line: string): boolean => context.measureText(line.trimEnd()).width <= widthPx
  const pieces = text.split(' ').flatMap((word) => (fits(word) ? `${word} ` : graphemesOf(`${word} `)))
  const lines: string[] = []
  for (const piece of pieces) {
    const last = lines.at(-1)
    if (last !== undefined && fits(last + piece)) lines[lines.length - 1] = last + piece
    else lines.push(piece)
  }
  return lines.map((line) => line.trim())
}

/** A font comes in parts, and a canvas does not wait for them. */
export async function loadFont(text: string): Promise<void> {
  await document.fonts.load(fontOf(16), text).catch(console.error)
}

/** A canvas for a square picture, with its caption painted below the square. */
export async function captioned(
  width: number,
  caption: Caption,
  settings?: CanvasRenderingContext2DSettings,
): Promise<CanvasRenderingContext2D> {
  await loadFont(caption.title + caption.credit)
  const context = newContext(width, width, settings)
  const lines = (['title', 'credit'] as const).flatMap((part) => {
    const px = SIZES[part] * width
    context.font = fontOf(px)
    return wrapped(context, caption[part], (1 - 2 * MARGIN) * width).map((text) => ({ text, px }))
  })
  context.canvas.height += Math.round(lines.reduce((sum, { px }) => sum + LEADING * px, MARGIN * width))
  context.fillStyle = token('night')
  context.fillRect(0, width, width, context.canvas.height)
  Object.assign(context, { fillStyle: token('paper'), textBaseline: 'middle' })
  let top = width * (1 + MARGIN / 2)
  for (const { text, px } of lines) {
    context.font = fontOf(px)
    context.fillText(text, MARGIN * width, top + (LEADING * px) / 2)
    top += LEADING * px
  }
  return context
}
