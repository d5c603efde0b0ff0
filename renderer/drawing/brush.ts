import { useEffect } from 'react'
import { create } from 'zustand'
import { bucketAt } from '../../shared/drawing/fill'
import { CANVAS_SIZE, PEN_WIDTH, type Paint, type SHAPES, type Width } from '../../shared/drawing/marks'
import { onCanvas, type Pen } from '../../shared/drawing/pen'
import type { Point } from '../../shared/grid'
import type { Gestures } from './pointers'
import type { Surface } from './surface'

export interface Brush {
  tool: 'pen' | 'eraser' | 'bucket' | (typeof SHAPES)[number]
  colour: Paint
  width: Width
}

export const FIRST_BRUSH: Brush = { tool: 'pen', colour: 'black', width: PEN_WIDTH }

/** A page has one drawer, whose toolbar and canvas are laid out apart. */
export const useBrush = create<Brush>(() => FIRST_BRUSH)

/** The paper's scale, and where its corner is, in shares of its frame. */
export interface Zoom extends Point {
  scale: number
}

export const UNZOOMED: Zoom = { scale: 1, x: 0, y: 0 }
const MAX_ZOOM = 4

/** Keeps the paper under both fingers, and the frame full of paper. The fingers are in shares of the frame. */
export function pinched(zoom: Zoom, from: readonly [Point, Point], to: readonly [Point, Point]): Zoom {
  const spread = ([one, other]: typeof from): number => Math.max(0.01, Math.hypot(one.x - other.x, one.y - other.y))
  const scale = Math.min(MAX_ZOOM, Math.max(1, (zoom.scale * spread(to)) / spread(from)))
  function corner(axis: 'x' | 'y'): number {
    const middle = ([one, other]: typeof from): number => (one[axis] + other[axis]) / 2
    return Math.min(0, Math.max(1 - scale, middle(to) - ((middle(from) - zoom[axis]) * scale) / zoom.scale))
  }
  return { scale, x: corner('x'), y: corner('y') }
}

/** What a press, a drag and a release do with a brush, in canvas units. With no brush it is the game's one pen. */
export function brushwork(pen: Pen, surface: Surface, brushNow: () => Brush | undefined): Gestures {
  let pouring: { at: Point; colour: Paint } | null = null
  return {
    down(at) {
      const brush = brushNow()
      if (!brush) return pen.down(at)
      const { tool, colour, width } = brush
      if (tool === 'bucket') pouring = { at: onCanvas(at), colour }
      else pen.down(at, tool === 'eraser' ? { tool, width } : { tool, colour, width })
    },
    move: (to) => pen.move(to),
    // The bucket pours on release, once the touch is known not to be a palm or a pinch.
    up() {
      pen.up()
      if (!pouring) return
      const { at, colour } = pouring
      pouring = null
      surface.show(pen.sketch.marks, true)
      const { tool, points } = bucketAt(surface.read, at)
      if (points.length > 0) pen.add({ tool, colour, size: points.length / 2 }, points)
    },
    cancel() {
      pouring = null
      pen.cancel()
    },
  }
}

const BUCKET_READY_MS = 80
let hasPoured = false

/** Reading the layers is most of a fill's work, so it is done while the hand that holds the bucket is on its way. */
export function useReadyBucket(pen: Pen | null, surface: Surface): void {
  const hasBucket = useBrush(({ tool }) => tool === 'bucket')
  useEffect(() => {
    if (!pen || !hasBucket) return
    let timer: ReturnType<typeof setTimeout> | undefined
    let request = 0
    const read = (): void => {
      surface.show(pen.sketch.marks, true)
      for (const layer of ['ink', 'ground'] as const) surface.read(layer)
      // A dry run, since its first is several times slower.
      if (!hasPoured) bucketAt(surface.read, { x: 0, y: 0 })
      hasPoured = true
    }
    function cancel(): void {
      cancelAnimationFrame(request)
      clearTimeout(timer)
    }
    // The wait starts once the change is on the screen, or a slow phone would read first and show it late.
    function readSoon(): void {
      cancel()
      request = requestAnimationFrame(() => {
        request = requestAnimationFrame(() => (timer = setTimeout(read, BUCKET_READY_MS)))
      })
    }
    readSoon()
    const unsubscribe = pen.sketch.subscribe(readSoon)
    return () => {
      unsubscribe()
      cancel()
    }
  }, [pen, surface, hasBucket])
}

export const shareOf = ({ left, top, width }: DOMRect, { x, y }: Point, whole = 1): Point => ({
  x: ((x - left) * whole) / width,
  y: ((y - top) * whole) / width,
})

/** The same work for pointers, which come in the screen's pixels. */
export function onPaper(work: Gestures, pen: Pen, paper: HTMLElement): Gestures {
  let place = ''
  function locate(point: Point): Point {
    const box = paper.getBoundingClientRect()
    const now = [box.left, box.top, box.width].join()
    // The phone was turned, and a line must not jump to where the finger now finds itself.
    if (now !== place) pen.skip()
    place = now
    return shareOf(box, point, CANVAS_SIZE)
  }
  return { ...work, down: (at) => work.down(locate(at)), move: (to) => work.move(locate(to)) }
}
