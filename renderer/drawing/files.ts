import { applyPalette, GIFEncoder } from 'gifenc'
import { COLOURS } from '../../shared/colours'
import { CANVAS_SIZE, PAINTS, type Mark } from '../../shared/drawing/marks'
import { Replay } from '../../shared/drawing/replay'
import { token } from '../stage/token'
import { download } from '../ui/controls/download'
import { captioned, type Caption } from './caption'
import type { Artist } from './paint'
import { newContext, paintPicture, Surface } from './surface'

/** Sharp enough to print. */
const PNG_PX = 2 * CANVAS_SIZE
export const GIF_PX = 500
const FRAME_MS = 80
const LONGEST_GIF_MS = 8000
/** How long a finished picture stays before the GIF goes on. */
export const REST_MS = 2500
const KEEP_LAST_FRAME = 1
export const OFTEN_READ = { willReadFrequently: true }

export async function saveCanvas({ canvas }: CanvasRenderingContext2D, name: string): Promise<void> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
  if (!png) throw new Error('The picture could not be encoded')
  download(png, `${name}.png`, 'image/png')
}

export async function savePng(marks: readonly Mark[], artists: readonly Artist[], caption: Caption): Promise<void> {
  const context = await captioned(PNG_PX, caption)
  paintPicture(context, marks, { artists })
  return saveCanvas(context, caption.title)
}

/** Every colour that a picture can have, and its blends with the paper and with black, for the edges of lines. */
function gifPalette(): number[][] {
  const swatch = newContext(1, 1, OFTEN_READ)
  function rgbOf(name: string): number[] {
    swatch.fillStyle = token(name)
    swatch.fillRect(0, 0, 1, 1)
    return [...swatch.getImageData(0, 0, 1, 1).data.subarray(0, 3)]
  }
  const blend = (one: number[], other: number[], share: number): number[] =>
    one.map((value, channel) => Math.round(value + ((other[channel] ?? 0) - value) * share))
  const [paper, black] = [rgbOf('white'), rgbOf('paint-black')]
  const names = [...PAINTS.map((paint) => `paint-${paint}`), ...COLOURS.map((colour) => `ink-${colour}`), 'night']
  const colours = names.map(rgbOf)
  const edges = colours.flatMap((rgb) => [1 / 3, 2 / 3].flatMap((by) => [blend(rgb, paper, by), blend(rgb, black, by)]))
  return [paper, rgbOf('paper'), ...colours, ...edges]
}

/** Each of `frames` paints the context and gives how long that frame stays. The page goes on answering between them. */
export async function saveFrames(
  context: CanvasRenderingContext2D,
  frames: Iterable<number>,
  name: string,
): Promise<void> {
  const { width, height } = context.canvas
  const [gif, colours] = [GIFEncoder(), gifPalette()]
  const transparentIndex = colours.length
  let shown: Uint8Array | undefined
  for (const delay of frames) {
    const [before, pixels] = [shown, applyPalette(context.getImageData(0, 0, width, height).data, colours)]
    // What has not changed is left clear, which compresses to almost nothing.
    const changes = before ? pixels.map((index, at) => (index === before[at] ? transparentIndex : index)) : pixels
    const palette = before ? undefined : [...colours, [0, 0, 0]]
    const options = { palette, delay, transparent: Boolean(before), transparentIndex, dispose: KEEP_LAST_FRAME }
    gif.writeFrame(changes, width, height, options)
    shown = pixels
    await new Promise((resolve) => setTimeout(resolve))
  }
  gif.finish()
  download(gif.bytes(), `${name}.gif`, 'image/gif')
}

/** The frames of a picture being drawn, in a square of the context's width that starts `y` down. */
export function* replayFrames(
  context: CanvasRenderingContext2D,
  marks: readonly Mark[],
  artists: readonly Artist[],
  { y = 0, longestMs = LONGEST_GIF_MS } = {},
): Generator<number> {
  const [replay, surface] = [new Replay(marks, longestMs), new Surface()]
  surface.reset(context.canvas.width, { artists, isFinished: true })
  for (let ms = 0, isOver = false; !isOver; ms += FRAME_MS) {
    isOver = ms >= replay.durationMs
    replay.advanceTo(ms)
    surface.show(replay.marks, isOver)
    surface.flatten(context, 0, y, context.canvas.width)
    yield isOver ? REST_MS : FRAME_MS
  }
  surface.reset(1)
}

export async function saveGif(marks: readonly Mark[], artists: readonly Artist[], caption: Caption): Promise<void> {
  const context = await captioned(GIF_PX, caption, OFTEN_READ)
  return saveFrames(context, replayFrames(context, marks, artists), caption.title)
}
