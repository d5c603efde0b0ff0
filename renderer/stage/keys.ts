import { useEffectEvent, useLayoutEffect, type RefObject } from 'react'
import type { Direction } from '../../shared/grid'

/** By `event.code`: with Hangul input on, `event.key` is not the Latin letter. */
export const DIRECTION_KEYS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
}

/** Hears one of the window's events from the moment that it shows, so that no early key is lost. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const hear = useEffectEvent(listener)
  useLayoutEffect(() => {
    const mounted = new AbortController()
    addEventListener(type, (event) => hear(event), mounted)
    return () => mounted.abort()
  }, [type])
}

/** Whether a dialog is open in front of the page, or in front of an element that may itself be in one. */
export function isBehindDialog(element?: Element | null): boolean {
  const own = element?.closest('dialog')
  return (own ?? document).querySelector('dialog[open]') !== null
}

/** Hears keys wherever the focus is, unless a dialog is in front. `handle` returns true for a key that it took. */
export function useGameKeys(handle: (event: KeyboardEvent) => boolean, within?: RefObject<Element | null>): void {
  useWindowEvent('keydown', (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey
    if (!isShortcut && !isBehindDialog(within?.current) && handle(event)) event.preventDefault()
  })
}
