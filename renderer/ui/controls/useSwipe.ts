import { useRef, type DOMAttributes, type SyntheticEvent } from 'react'
import { dragDirection } from '../../stage/drag'

const SWIPE_PX = 70
/** A trackpad coasts on after the fingers have left, and all of that is one swipe. */
const COAST_GAP_MS = 180

/** A field keeps its drags for selecting, and a dialog's gestures are its own. */
function isMeantFor({ target, currentTarget }: SyntheticEvent): boolean {
  return (
    target instanceof Element &&
    !target.closest('.text-input') &&
    target.closest('dialog') === currentTarget.closest('dialog')
  )
}

/** The prefixed name is the one that every browser knows. */
function isSelectable(element: Element | null): boolean {
  if (!element) return false
  const value = getComputedStyle(element).getPropertyValue('-webkit-user-select')
  return value === 'auto' ? isSelectable(element.parentElement) : value !== 'none'
}

/** A selection outlasts a finger's swipe, and a press where nothing can be selected, so those do not count. */
function hasSelectedText({ pointerType, target }: { pointerType: string; target: EventTarget }): boolean {
  return pointerType !== 'touch' && isSelectable(target as Element) && Boolean(getSelection()?.toString().trim())
}

/** Handlers that turn a sideways drag or trackpad swipe into one step: 1 is onwards, as a page is turned. */
export function useSwipe(step: (by: 1 | -1) => void): DOMAttributes<HTMLElement> {
  const swipedAt = useRef(-Infinity)
  const wheel = useRef({ at: 0, across: 0, down: 0, isSpent: false })
  return {
    onPointerDown(press) {
      if (press.button !== 0 || !press.isPrimary || !isMeantFor(press)) return
      const pressed = new AbortController()
      function release({ type, clientX, clientY, timeStamp }: PointerEvent): void {
        pressed.abort()
        const to = dragDirection({ x: press.clientX, y: press.clientY }, { x: clientX, y: clientY }, SWIPE_PX)
        if (type !== 'pointerup' || (to !== 'left' && to !== 'right')) return
        if (hasSelectedText(press)) return
        swipedAt.current = timeStamp
        step(to === 'left' ? 1 : -1)
      }
      for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, release, pressed)
    },
    onClickCapture(click) {
      // A mouse that swipes within one button also clicks it, at the same instant.
      if (click.timeStamp === swipedAt.current) click.stopPropagation()
    },
    onWheel(event) {
      if (event.timeStamp - wheel.current.at > COAST_GAP_MS)
        wheel.current = { at: 0, across: 0, down: 0, isSpent: false }
      const gesture = wheel.current
      gesture.at = event.timeStamp
      gesture.across += event.deltaX
      gesture.down += Math.abs(event.deltaY)
      if (gesture.isSpent || Math.abs(gesture.across) < 2 * Math.max(SWIPE_PX, gesture.down) || !isMeantFor(event))
        return
      gesture.isSpent = true
      step(gesture.across > 0 ? 1 : -1)
    },
  }
}
