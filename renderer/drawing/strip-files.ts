import type { Mark } from '../../shared/drawing/marks'
import { graphemesOf } from '../../shared/text'
import { token } from '../stage/token'
import { GIF_PX, OFTEN_READ, replayFrames, REST_MS, saveCanvas, saveFrames } from './files'
import { FLIP_MS } from './Flipbook'
import type { Artist } from './paint'
import { newContext, paintPicture } from './surface'

/** A page of a strip, with its words or its picture. */
export type Panel = { name: string } & ({ text: string } | { marks: readonly Mark[] })

/** The longest strip then stays within the 16 million pixels that an iPhone gives a canvas. */
const PNG_PX = 900
/** Shares of the width. */
const [MARGIN, NAME, TEXT, LINE] = [0.04, 0.04, 0.062, 0.078]
const BAND = 2 * MARGIN
const DRAWING_MS = 2500

const fontOf = (px: number): string => `${Math.round(px)}px ${token('font-display')}`

/** At spaces, or within a word that is wider than a line. */
function wrapped(context: CanvasRenderingContext2D, text: string, widthPx: number): string[] {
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

function linesOf(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  context.font = fontOf(TEXT * width)
  return wrapped(context, text, (1 - 2 * MARGIN) * width)
}

/** The band with its maker's name, then its words in the middle of `heightPx`. A picture is left for the caller. */
function paintPanel(context: CanvasRenderingContext2D, panel: Panel, top: number, heightPx: number): void {
  const { width } = context.canvas
  context.fillStyle = token('night')
  context.fillRect(0, top, width, BAND * width)
  Object.assign(context, {
    fillStyle: token('paper'),
    font: fontOf(NAME * width),
    textAlign: 'left',
    textBaseline: 'middle',
  })
  context.fillText(panel.name, MARGIN * width, top + (BAND * width) / 2)
  context.fillRect(0, top + BAND * width, width, heightPx)
  const lines = 'text' in panel ? linesOf(context, panel.text, width) : []
  Object.assign(context, { fillStyle: token('night'), textAlign: 'center' })
  const middle = top + BAND * width + heightPx / 2
  lines.forEach((line, index) =>
    context.fillText(line, width / 2, middle + (index - (lines.length - 1) / 2) * LINE * width),
  )
}

/** A font comes in parts, and a canvas does not wait for them. */
async function loadFonts(panels: readonly Panel[]): Promise<void> {
  const text = panels.map((panel) => panel.name + ('text' in panel ? panel.text : '')).join('')
  await document.fonts.load(fontOf(16), text).catch(console.error)
}

export async function saveTallPng(panels: readonly Panel[], artists: readonly Artist[], name: string): Promise<void> {
  await loadFonts(panels)
  const square = newContext(PNG_PX)
  const heights = panels.map((panel) =>
    'text' in panel ? Math.round((linesOf(square, panel.text, PNG_PX).length * LINE + BAND) * PNG_PX) : PNG_PX,
  )
  const context = newContext(
    PNG_PX,
    heights.reduce((sum, height) => sum + height + BAND * PNG_PX, 0),
  )
  let top = 0
  for (const [index, panel] of panels.entries()) {
    paintPanel(context, panel, top, heights[index] ?? 0)
    top += BAND * PNG_PX
    if ('marks' in panel) {
      paintPicture(square, panel.marks, { artists })
      context.drawImage(square.canvas, 0, top)
    }
    top += heights[index] ?? 0
  }
  await saveCanvas(context, name)
}

/** Page after page, each picture drawing itself. An animation is its pictures alone, at its own pace. */
export async function saveStripGif(
  panels: readonly Panel[],
  artists: readonly Artist[],
  name: string,
  isAnimated: boolean,
): Promise<void> {
  await loadFonts(panels)
  const y = isAnimated ? 0 : BAND * GIF_PX
  const context = newContext(GIF_PX, GIF_PX + y, OFTEN_READ)
  function* frames(): Generator<number> {
    for (const panel of panels) {
      if (!isAnimated) paintPanel(context, panel, 0, GIF_PX)
      if ('marks' in panel && isAnimated) {
        paintPicture(context, panel.marks, { artists })
        yield FLIP_MS
      } else if ('marks' in panel) yield* replayFrames(context, panel.marks, artists, { y, longestMs: DRAWING_MS })
      else if (!isAnimated) yield REST_MS
    }
  }
  await saveFrames(context, frames(), name)
}
