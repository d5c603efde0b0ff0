import { useEffect, useRef, type ReactElement } from 'react'
import { SIZE } from '../../../shared/games/tower-defense/grid'
import type { BoardInput, DefenseFeed } from './input'

const SIDE_PX = 132
const CELLS_SHOWN = 3
/** From the finger to the glass's centre. */
const LIFT_PX = 108

/** Shows the cells under a finger beside it, larger. It goes in the board's frame, after the canvases that it copies. */
export function Loupe({ feed, input }: { feed: DefenseFeed; input: BoardInput }): ReactElement {
  const glass = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const [canvas, frame, context] = [glass.current, glass.current?.parentElement, glass.current?.getContext('2d')]
    if (!canvas || !frame || !context) return
    return feed.onFrame(() => {
      const { held } = input
      canvas.classList.toggle('td-loupe-up', held !== null)
      if (!held) return
      const { left, top, width } = frame.getBoundingClientRect()
      const [x, y] = [left + (held.x * width) / SIZE, top + (held.y * width) / SIZE]
      const fitsAbove = y >= LIFT_PX + SIDE_PX / 2
      const centreX = fitsAbove ? x : x + (x < innerWidth / 2 ? LIFT_PX : -LIFT_PX)
      canvas.style.left = `${Math.min(Math.max(0, centreX - SIDE_PX / 2), innerWidth - SIDE_PX)}px`
      canvas.style.top = `${Math.max(0, (fitsAbove ? y - LIFT_PX : y) - SIDE_PX / 2)}px`

      const cell = canvas.width / CELLS_SHOWN
      const offset = (at: number): number => (CELLS_SHOWN / 2 - at) * cell
      context.clearRect(0, 0, canvas.width, canvas.height)
      for (const layer of frame.querySelectorAll<HTMLCanvasElement>('.game-canvas canvas'))
        context.drawImage(layer, offset(held.x), offset(held.y), SIZE * cell, SIZE * cell)
    })
  }, [feed, input])
  const style = { width: SIDE_PX, height: SIDE_PX }
  return <canvas ref={glass} className="td-loupe" width={2 * SIDE_PX} height={2 * SIDE_PX} style={style} aria-hidden />
}
