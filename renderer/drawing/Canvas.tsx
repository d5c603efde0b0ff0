import type { Context } from 'konva/lib/Context'
import type { Layer as KonvaLayer } from 'konva/lib/Layer'
import { useEffect, useMemo, useRef, type PointerEvent, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore'
import { CANVAS_SIZE } from '../../shared/drawing/ink'
import { Pen, type Sketch } from '../../shared/drawing/sketch'
import type { Point } from '../../shared/grid'
import { claimTouches } from '../stage/drag'
import { KeyPen } from './KeyPen'
import { paint, type PaintOptions } from './paint'
import './Canvas.css'

const BATCH_MS = 1000 / 30

function pointOf(event: PointerEvent): Point {
  const { left, top, width } = event.currentTarget.getBoundingClientRect()
  return { x: ((event.clientX - left) * CANVAS_SIZE) / width, y: ((event.clientY - top) * CANVAS_SIZE) / width }
}

interface CanvasProps extends Omit<PaintOptions, 'isFinished'> {
  sketch: Sketch
  turn: number
  sidePx: number
  /** Set while this player may draw. */
  drawerId: string | null
  inkBudget: number | null
}

/** The shared picture. Earlier turns lie on one layer and this turn on another, so ink repaints only its own. */
export function Canvas({ sketch, turn, sidePx, drawerId, inkBudget, ...look }: CanvasProps): ReactElement {
  const { t } = useTranslation()
  const earlierLayer = useRef<KonvaLayer>(null)
  const liveLayer = useRef<KonvaLayer>(null)
  const pointerId = useRef<number | null>(null)

  const pen = useMemo(
    () => (drawerId === null ? null : new Pen(sketch, drawerId, turn, inkBudget)),
    [sketch, drawerId, turn, inkBudget],
  )

  useEffect(() => {
    if (!pen) return
    pointerId.current = null
    const timer = setInterval(() => pen.flush(), BATCH_MS)
    return () => clearInterval(timer)
  }, [pen])

  useEffect(
    () =>
      sketch.subscribe((changedTurn) => {
        liveLayer.current?.batchDraw()
        if (changedTurn !== turn) earlierLayer.current?.batchDraw()
      }),
    [sketch, turn],
  )

  function press(event: PointerEvent): void {
    // A second finger or a resting palm must not take over the line.
    if (!pen || pointerId.current !== null || event.button !== 0) return
    pointerId.current = event.pointerId
    event.currentTarget.setPointerCapture(event.pointerId)
    pen.down(pointOf(event))
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== pointerId.current) return
    pen?.move(pointOf(event))
    liveLayer.current?.batchDraw()
  }

  function release(event: PointerEvent): void {
    if (event.pointerId !== pointerId.current) return
    pointerId.current = null
    pen?.up()
  }

  function paintLive({ _context }: Context): void {
    const tail = pen?.tail ?? []
    const strokes = sketch.strokes.filter((stroke) => stroke.turn === turn)
    paint(
      _context,
      drawerId !== null && tail.length > 0 ? [...strokes, { by: drawerId, turn, points: tail }] : strokes,
      look,
    )
  }

  function paintEarlier({ _context }: Context): void {
    paint(
      _context,
      sketch.strokes.filter((stroke) => stroke.turn !== turn),
      look,
    )
  }

  const scale = sidePx / CANVAS_SIZE
  return (
    <div
      ref={claimTouches}
      className={pen ? 'canvas canvas-live' : 'canvas'}
      role="img"
      aria-label={t('drawing.picture')}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <Stage width={sidePx} height={sidePx} scaleX={scale} scaleY={scale} listening={false}>
        <Layer ref={earlierLayer} listening={false}>
          <Shape sceneFunc={paintEarlier} />
        </Layer>
        <Layer ref={liveLayer} listening={false}>
          <Shape sceneFunc={paintLive} />
        </Layer>
      </Stage>
      {pen && <KeyPen key={turn} pen={pen} onInk={() => liveLayer.current?.batchDraw()} />}
    </div>
  )
}
