import type { Context } from 'konva/lib/Context'
import type { Layer as KonvaLayer } from 'konva/lib/Layer'
import { useEffect, useMemo, useRef, type PointerEvent, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore'
import { CANVAS_SIZE, PEN_WIDTH, type Stroke } from '../../../shared/games/holymoly/ink'
import { PRESETS } from '../../../shared/games/holymoly/settings'
import type { Seat } from '../../../shared/party/match'
import type { Point } from '../../stage/drag'
import { token } from '../../stage/token'
import { claimTouches } from '../../stage/touches'
import { KeyPen } from './KeyPen'
import { Pen } from './pen'
import { FADED, inkOf, strokePath } from './strokePath'
import { isYourTurn, type Table } from './table'

const BATCH_MS = 1000 / 30

function paint(
  context: Context,
  strokes: readonly Stroke[],
  players: readonly Seat[],
  highlightId: string | null,
): void {
  context.lineWidth = PEN_WIDTH
  context.lineCap = 'round'
  context.lineJoin = 'round'
  for (const { by, points } of strokes) {
    context.globalAlpha = highlightId === null || highlightId === by ? 1 : FADED
    context.strokeStyle = token(inkOf({ by }, players))
    context.stroke(new Path2D(strokePath(points)))
  }
}

function pointOf(event: PointerEvent): Point {
  const { left, top, width } = event.currentTarget.getBoundingClientRect()
  return { x: ((event.clientX - left) * CANVAS_SIZE) / width, y: ((event.clientY - top) * CANVAS_SIZE) / width }
}

interface CanvasProps {
  table: Table
  sidePx: number
  highlightId: string | null
}

/** The shared picture. Earlier turns lie on one layer and this turn on another, so ink repaints only its own. */
export function Canvas({ table, sidePx, highlightId }: CanvasProps): ReactElement {
  const { t } = useTranslation()
  const { sketch, youId, game } = table
  const { turn, players, preset } = game
  const earlierLayer = useRef<KonvaLayer>(null)
  const liveLayer = useRef<KonvaLayer>(null)
  const pointerId = useRef<number | null>(null)

  const canDraw = isYourTurn(table) && !table.countdown.isPaused
  const pen = useMemo(
    () => (canDraw ? new Pen(sketch, youId, turn, PRESETS[preset].inkBudget) : null),
    [canDraw, sketch, youId, turn, preset],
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

  function paintLive(context: Context): void {
    const tail = pen?.tail ?? []
    const strokes = sketch.strokes.filter((stroke) => stroke.turn === turn)
    paint(context, tail.length > 0 ? [...strokes, { by: youId, turn, points: tail }] : strokes, players, highlightId)
  }

  function paintEarlier(context: Context): void {
    paint(
      context,
      sketch.strokes.filter((stroke) => stroke.turn !== turn),
      players,
      highlightId,
    )
  }

  const scale = sidePx / CANVAS_SIZE
  return (
    <div
      ref={claimTouches}
      className={canDraw ? 'canvas canvas-live' : 'canvas'}
      role="img"
      aria-label={t('holymoly.picture')}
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
