import type { Mark } from '../../shared/drawing/marks'
import { token } from '../stage/token'
import { captioned, fontOf, loadFont, MARGIN, wrapped } from './caption'
import { GIF_PX, OFTEN_READ, replayFrames, REST_MS, saveCanvas, saveFrames } from './files'
import { FLIP_MS } from './Flipbook'
import type { Artist } from './paint'
import { newContext, paintPicture } from './surface'

/** A page of a strip, with its words or its picture. */
export type Panel = { name: string } & ({ text: string } | { marks: readonly Mark[] })

type Label = Record<'name' | 'date', string>

/** The longest strip then stays within the 16 million pixels that an iPhone gives a canvas. */
const PNG_PX = 900
/** Shares of the width. */
const [NAME, TEXT, LINE] = [0.04, 0.062, 0.078]
const BAND = 2 * MARGIN
const DRAWING_MS = 2500

function linesOf(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  context.font = fontOf(TEXT * width)
  return wrapped(context, text, (1 - 2 * MARGIN) * width)
}

/** The band with its maker's name and the date, then its words in the middle of `heightPx`. A picture is left for the caller. */
function paintPanel(
  context: CanvasRenderingContext2D,
  panel: Panel,
  date: string,
  top: number,
  heightPx: number,
): void {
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
  context.textAlign = 'right'
  context.fillText(date, (1 - MARGIN) * width, top + (BAND * width) / 2)
  context.fillRect(0, top + BAND * width, width, heightPx)
  const lines = 'text' in panel ? linesOf(context, panel.text, width) : []
  Object.assign(context, { fillStyle: token('night'), textAlign: 'center' })
  const middle = top + BAND * width + heightPx / 2
  lines.forEach((line, index) =>
    context.fillText(line, width / 2, middle + (index - (lines.length - 1) / 2) * LINE * width),
  )
}

const loadFonts = (panels: readonly Panel[], date: string): Promise<void> =>
  loadFont(panels.map((panel) => panel.name + ('text' in panel ? panel.text : '')).join('') + date)

export async function saveTallPng(
  panels: readonly Panel[],
  artists: readonly Artist[],
  { name, date }: Label,
): Promise<void> {
  await loadFonts(panels, date)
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
    paintPanel(context, panel, date, top, heights[index] ?? 0)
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
  { name, date }: Label,
  isAnimated: boolean,
): Promise<void> {
  await loadFonts(panels, date)
  const y = isAnimated ? 0 : BAND * GIF_PX
  const names = [...new Set(panels.flatMap((panel) => ('marks' in panel ? panel.name : [])))]
  const context = isAnimated
    ? await captioned(GIF_PX, { title: name, credit: `${names.join(', ')} · ${date}` }, OFTEN_READ)
    : newContext(GIF_PX, GIF_PX + y, OFTEN_READ)
  function* frames(): Generator<number> {
    for (const panel of panels) {
      if (!isAnimated) paintPanel(context, panel, date, 0, GIF_PX)
      if ('marks' in panel && isAnimated) {
        paintPicture(context, panel.marks, { artists })
        yield FLIP_MS
      } else if ('marks' in panel) yield* replayFrames(context, panel.marks, artists, { y, longestMs: DRAWING_MS })
      else if (!isAnimated) yield REST_MS
    }
  }
  await saveFrames(context, frames(), name)
}
