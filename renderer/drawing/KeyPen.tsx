import { useEffect, useEffectEvent, useRef, useState, type ReactElement, type RefObject } from 'react'
import { useTranslation } from 'react-i18next'
import { CANVAS_SIZE } from '../../shared/drawing/marks'
import { onCanvas } from '../../shared/drawing/pen'
import { STEPS, type Direction, type Point } from '../../shared/grid'
import { DIRECTION_KEYS, useGameKeys } from '../stage/keys'
import type { Gestures } from './pointers'

const STEP = 14
const STEP_MS = 1000 / 30
const CENTRE = { x: CANVAS_SIZE / 2, y: CANVAS_SIZE / 2 }

/** Drawing with no pointer: the arrows move a nib, and Shift holds it to the paper. It shows once it is used. */
export function KeyPen({ work, within }: { work: Gestures; within: RefObject<Element | null> }): ReactElement | null {
  const { t } = useTranslation()
  const [shown, setShown] = useState<Point | null>(null)
  const nib = useRef({ at: CENTRE, isDown: false, held: new Set<Direction>() })

  function step(): void {
    const { at, held, isDown } = nib.current
    if (held.size === 0) return
    const along = (axis: 'x' | 'y'): number => [...held].reduce((sum, way) => sum + STEPS[way][axis] * STEP, at[axis])
    nib.current.at = onCanvas({ x: along('x'), y: along('y') })
    if (isDown) work.move(nib.current.at)
    setShown(nib.current.at)
  }

  function press(isDown: boolean): void {
    if (isDown === nib.current.isDown) return
    nib.current.isDown = isDown
    if (isDown) work.down(nib.current.at)
    else work.up()
  }

  useGameKeys(({ code, repeat, shiftKey, target }) => {
    const way = DIRECTION_KEYS[code]
    if (!way || target instanceof HTMLInputElement) return false
    press(shiftKey)
    nib.current.held.add(way)
    if (!repeat) step()
    return true
  }, within)

  const glide = useEffectEvent(step)
  const release = useEffectEvent((event: KeyboardEvent | FocusEvent) => {
    const way = 'code' in event && DIRECTION_KEYS[event.code]
    if (way) nib.current.held.delete(way)
    else if (event.type === 'blur') nib.current.held.clear()
    if (!('shiftKey' in event && event.shiftKey)) press(false)
  })
  useEffect(() => {
    const timer = setInterval(() => glide(), STEP_MS)
    const listener = (event: KeyboardEvent | FocusEvent): void => release(event)
    addEventListener('keyup', listener)
    addEventListener('blur', listener)
    return () => {
      clearInterval(timer)
      removeEventListener('keyup', listener)
      removeEventListener('blur', listener)
    }
  }, [])

  const percent = (units: number): string => `${(100 * units) / CANVAS_SIZE}%`
  return (
    shown && (
      <>
        <i className="nib" style={{ left: percent(shown.x), top: percent(shown.y) }} />
        <span className="nib-hint tag">{t('drawing.byKeys')}</span>
      </>
    )
  )
}
