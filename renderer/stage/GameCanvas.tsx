import type { Context } from 'konva/lib/Context'
import type { Stage as KonvaStage } from 'konva/lib/Stage'
import { memo, useEffect, useRef, type PointerEvent, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore'
import type { Point } from '../../shared/grid'
import { CELL } from './art'
import type { Feed, Frame } from './feed'
import { useGameKeys } from './keys'
import { claimTouches } from './drag'

/** One layer of a board's picture. */
export interface Painter {
  /** True if the picture has changed. */
  advance: (frame: Frame) => boolean
  paint: (context: Context) => void
}

/** Turns input into a game's actions. Points are in cells from the board's top left, and may be outside it. */
export interface Input {
  press: (at: Point) => void
  /** Pressed or not. */
  move?: (to: Point) => void
  release: (at: Point) => void
  /** The pointer has left the board. */
  leave?: () => void
  letGo: () => void
  /** True for a key that it took. */
  key: (event: Pick<KeyboardEvent, 'code' | 'shiftKey' | 'repeat'>) => boolean
}

interface GameCanvasProps {
  feed: Pick<Feed, 'onFrame'>
  /** Bottom first, split by how often they change. */
  painters: readonly Painter[]
  input?: Input
  takesInput: boolean
  cells: number
  sidePx: number
  children?: ReactNode
}

/** Memoised, since Konva draws a layer again whenever it is given a new function. */
const PaintedLayer = memo(function PaintedLayer({ painter }: { painter: Painter }): ReactElement {
  return (
    <Layer listening={false}>
      <Shape sceneFunc={(context) => painter.paint(context)} />
    </Layer>
  )
})

/** A square board's canvases, and the way in for mouse, touch and keys. */
export function GameCanvas(props: GameCanvasProps): ReactElement {
  const { feed, painters, input, takesInput, cells, sidePx, children } = props
  const { t } = useTranslation()
  const element = useRef<HTMLDivElement>(null)
  const stage = useRef<KonvaStage>(null)
  const pointerId = useRef<number | null>(null)

  useEffect(() => claimTouches(element.current), [])

  useEffect(
    () =>
      feed.onFrame((frame) =>
        stage.current?.getLayers().forEach((layer, index) => {
          // Konva reads the ratio once, and a window may move to another screen.
          const isBlurred = layer.getCanvas().getPixelRatio() !== devicePixelRatio
          if (isBlurred) layer.getCanvas().setPixelRatio(devicePixelRatio)
          // Not `batchDraw`, which would wait for the next frame.
          if (painters[index]?.advance(frame) || isBlurred) layer.draw()
        }),
      ),
    [feed, painters],
  )

  useEffect(() => {
    if (takesInput) element.current?.focus()
    else input?.letGo()
  }, [takesInput, input])

  useGameKeys((event) => {
    const pressesButton = event.target instanceof HTMLButtonElement && /Space|Enter/.test(event.code)
    const isTaken = takesInput && !pressesButton && input?.key(event) === true
    if (isTaken) element.current?.focus()
    return isTaken
  })

  function pointOf(event: PointerEvent): Point {
    const { left, top, width } = event.currentTarget.getBoundingClientRect()
    return { x: ((event.clientX - left) * cells) / width, y: ((event.clientY - top) * cells) / width }
  }

  function press(event: PointerEvent): void {
    if (!takesInput || event.button !== 0) return
    // The newest finger takes over, so that two thumbs can play in turn.
    pointerId.current = event.pointerId
    // Without capture, a release outside the board or the window would never be heard.
    event.currentTarget.setPointerCapture(event.pointerId)
    input?.press(pointOf(event))
  }

  const isOurs = (event: PointerEvent): boolean =>
    takesInput && (pointerId.current ?? event.pointerId) === event.pointerId

  function release(event: PointerEvent): void {
    if (!isOurs(event)) return
    pointerId.current = null
    if (event.type === 'pointerup') input?.release(pointOf(event))
    else input?.letGo()
  }

  const scale = sidePx / cells / CELL
  return (
    <div
      ref={element}
      className="game-canvas"
      role={takesInput ? 'application' : 'img'}
      aria-label={t('solo.board')}
      tabIndex={takesInput ? 0 : undefined}
      onPointerDown={press}
      onPointerMove={(event) => isOurs(event) && input?.move?.(pointOf(event))}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={() => input?.leave?.()}
    >
      <Stage ref={stage} width={sidePx} height={sidePx} scaleX={scale} scaleY={scale} listening={false}>
        {painters.map((painter, index) => (
          <PaintedLayer key={index} painter={painter} />
        ))}
      </Stage>
      {children}
    </div>
  )
}
