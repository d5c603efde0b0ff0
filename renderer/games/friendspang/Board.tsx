import type { Layer as KonvaLayer } from 'konva/lib/Layer'
import { useEffect, useRef, useState, type PointerEvent, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore'
import { SIZE } from '../../../shared/games/friendspang/grid'
import { useLanguage } from '../../i18n/useLanguage'
import type { Point } from '../../stage/drag'
import { DIRECTION_KEYS, useGameKeys } from '../../stage/keys'
import { claimTouches } from '../../stage/touches'
import { CursorReader } from './CursorReader'
import type { PangFeed } from './feed'
import { Hand } from './hand'
import { BOARD } from './poses'
import { Scene } from './scene'

function pointOf(event: PointerEvent): Point {
  const { left, top, width } = event.currentTarget.getBoundingClientRect()
  return { x: ((event.clientX - left) * SIZE) / width, y: ((event.clientY - top) * SIZE) / width }
}

/** The tiles' canvas, and the way in for mouse, touch and keys. */
export function Board({
  feed,
  sidePx,
  takesInput,
}: {
  feed: PangFeed
  sidePx: number
  takesInput: boolean
}): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [hand] = useState(() => new Hand(feed))
  const [scene] = useState(() => new Scene(feed, hand))
  const element = useRef<HTMLDivElement>(null)
  const layer = useRef<KonvaLayer>(null)
  const pointerId = useRef<number | null>(null)

  useEffect(() => claimTouches(element.current), [])
  useEffect(() => feed.onEvent((event) => scene.hear(event, language)), [feed, scene, language])

  useEffect(
    () =>
      feed.onFrame((frame) => {
        hand.retry()
        const canvas = layer.current?.getCanvas()
        // Konva reads the ratio once, and a window may move to another screen.
        const isBlurred = canvas?.getPixelRatio() !== devicePixelRatio
        if (isBlurred) canvas?.setPixelRatio(devicePixelRatio)
        // Not `batchDraw`, which would wait for the next frame.
        if (scene.advance(frame) || isBlurred) layer.current?.draw()
      }),
    [feed, hand, scene],
  )

  useEffect(() => {
    if (takesInput) element.current?.focus()
    else hand.letGo()
  }, [takesInput, hand])

  useGameKeys(({ code, shiftKey, repeat, target }) => {
    const direction = DIRECTION_KEYS[code]
    const confirms = ['Space', 'Enter', 'NumpadEnter'].includes(code) && !(target instanceof HTMLButtonElement)
    if (!takesInput || (!direction && !confirms)) return false
    element.current?.focus()
    if (direction) hand.arrow(direction, shiftKey && !repeat)
    else if (!repeat) hand.confirm()
    return true
  })

  function press(event: PointerEvent): void {
    if (!takesInput || event.button !== 0) return
    // The newest finger takes over, so that two thumbs can play in turn.
    pointerId.current = event.pointerId
    // Without capture, a release outside the board or the window would never be heard.
    event.currentTarget.setPointerCapture(event.pointerId)
    hand.press(pointOf(event))
  }

  return (
    <div
      ref={element}
      className="pang-tiles"
      role={takesInput ? 'application' : 'img'}
      aria-label={t('friendspang.board')}
      tabIndex={takesInput ? 0 : undefined}
      onPointerDown={press}
      onPointerMove={(event) => event.pointerId === pointerId.current && hand.move(pointOf(event))}
      onPointerUp={(event) => event.pointerId === pointerId.current && hand.release(pointOf(event))}
      onPointerCancel={() => hand.letGo()}
    >
      <Stage width={sidePx} height={sidePx} scaleX={sidePx / BOARD} scaleY={sidePx / BOARD} listening={false}>
        <Layer ref={layer} listening={false}>
          <Shape sceneFunc={(context) => scene.paint(context)} />
        </Layer>
      </Stage>
      <CursorReader feed={feed} hand={hand} />
    </div>
  )
}
