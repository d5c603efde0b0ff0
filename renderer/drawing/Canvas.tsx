import { Minimize2 } from 'lucide-react'
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { CANVAS_SIZE } from '../../shared/drawing/marks'
import type { Pen } from '../../shared/drawing/pen'
import type { Sketch } from '../../shared/drawing/sketch'
import type { Point } from '../../shared/grid'
import { claimTouches } from '../stage/drag'
import { useSquare } from '../stage/useBoardSize'
import { Button } from '../ui/controls/Button'
import { brushwork, onPaper, pinched, shareOf, UNZOOMED, useBrush, useReadyBucket } from './brush'
import { KeyPen } from './KeyPen'
import type { Look } from './paint'
import { Pointers } from './pointers'
import { Surface } from './surface'
import './Canvas.css'

const BATCH_MS = 1000 / 30
/** Up to this many device pixels, one to a unit is sharp enough. */
const SHARP_PX = 1250

/** A surface that follows a sketch. Input comes just before a frame is painted, so ink shows in that same frame. */
function useSurface(sketch: Sketch, sidePx: number, { artists, highlightId }: Omit<Look, 'isFinished'>): Surface {
  const [surface] = useState(() => new Surface(true))
  const bitmapPx = sidePx * devicePixelRatio > SHARP_PX ? 2 * CANVAS_SIZE : CANVAS_SIZE
  const reset = useEffectEvent(() => surface.reset(bitmapPx, { artists, highlightId }))
  const colours = artists
    .map(({ id, colour }) => id + colour)
    .sort()
    .join()
  useEffect(() => {
    let request = 0
    function show(): void {
      request = 0
      surface.show(sketch.marks)
    }
    reset()
    show()
    const unsubscribe = sketch.subscribe(() => (request ||= requestAnimationFrame(show)))
    return () => {
      unsubscribe()
      cancelAnimationFrame(request)
      surface.reset(1)
    }
  }, [surface, sketch, bitmapPx, colours, highlightId])
  return surface
}

interface CanvasProps extends Omit<Look, 'isFinished'> {
  sketch: Sketch
  /** Set while this player may draw. */
  pen: Pen | null
  /** Shows through the paper, and zooms with it. */
  underlay?: ReactNode
  /** The drawer may not see their own ink. */
  isBlind?: boolean
}

function Canvas({ sketch, pen, sidePx, underlay, isBlind, ...look }: CanvasProps & { sidePx: number }): ReactElement {
  const { t } = useTranslation()
  const frame = useRef<HTMLDivElement>(null)
  const paper = useRef<HTMLDivElement>(null)
  const surface = useSurface(sketch, sidePx, look)
  const [ownZoom, setZoom] = useState(UNZOOMED)
  const zoom = pen ? ownZoom : UNZOOMED
  const work = useMemo(
    () => pen && brushwork(pen, surface, () => (pen.rules.tools.length > 0 ? useBrush.getState() : undefined)),
    [pen, surface],
  )

  useEffect(() => {
    const canvases = isBlind ? [] : Object.values(surface.layers).map(({ canvas }) => canvas)
    paper.current?.append(...canvases)
    return () => canvases.forEach((canvas) => canvas.remove())
  }, [surface, isBlind])

  useEffect(() => {
    const element = frame.current
    if (!pen || !work || !element || !paper.current) return
    function pinch(...pairs: [[Point, Point], [Point, Point]]): void {
      const box = element?.getBoundingClientRect()
      const [from, to] = pairs.map((pair) =>
        pair.map((finger) => (box ? shareOf(box, finger) : finger)),
      ) as typeof pairs
      setZoom((before) => pinched(before, from, to))
    }
    const pointers = new Pointers({
      ...onPaper(work, pen, paper.current),
      ...(pen.rules.tools.length > 0 && { pinch }),
    })
    const listening = new AbortController()
    function press(event: PointerEvent): void {
      if (event.button !== 0) return
      element?.setPointerCapture(event.pointerId)
      pointers.press(event)
    }
    element.addEventListener('pointerdown', press, listening)
    element.addEventListener('pointermove', (event) => pointers.move(event), listening)
    element.addEventListener('pointerup', (event) => pointers.release(event), listening)
    element.addEventListener('pointercancel', (event) => pointers.release(event, true), listening)
    const timer = setInterval(() => pointers.isSure(performance.now()) && pen.flush(), BATCH_MS)
    return () => {
      listening.abort()
      clearInterval(timer)
      pen.up()
      setZoom(UNZOOMED)
    }
  }, [pen, work])

  useReadyBucket(pen, surface)
  useEffect(() => claimTouches(frame.current), [])

  const transform = `translate(${100 * zoom.x}%, ${100 * zoom.y}%) scale(${zoom.scale})`
  return (
    <>
      <div ref={frame} className={pen ? 'canvas canvas-live' : 'canvas'} role="img" aria-label={t('drawing.picture')}>
        <div ref={paper} className="canvas-paper" style={{ transform }}>
          {underlay && <div className="canvas-underlay">{underlay}</div>}
        </div>
        {work && <KeyPen work={work} within={frame} />}
      </div>
      {zoom.scale > 1 && (
        <Button className="canvas-fit" icon={Minimize2} label={t('kit.unzoom')} onClick={() => setZoom(UNZOOMED)} />
      )}
    </>
  )
}

/** The largest square that fits. */
export function Easel({ children }: { children: (sidePx: number) => ReactNode }): ReactElement {
  const area = useRef<HTMLDivElement>(null)
  const sidePx = useSquare(area)
  return (
    <div ref={area} className="board-area">
      {sidePx > 0 && (
        // Covers are sized in em, so they fit a board of any size.
        <div className="board" style={{ width: sidePx, height: sidePx, fontSize: sidePx / 20 }}>
          {children(sidePx)}
        </div>
      )}
    </div>
  )
}

/** An easel with a live picture on it, and whatever covers it. */
export function Board({ children, ...canvas }: CanvasProps & { children?: ReactNode }): ReactElement {
  return (
    <Easel>
      {(sidePx) => (
        <>
          <Canvas sidePx={sidePx} {...canvas} />
          {children}
        </>
      )}
    </Easel>
  )
}
