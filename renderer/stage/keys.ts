import { useEffect, useEffectEvent } from 'react'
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

/** Hears keys wherever the focus is, unless a dialog is open. `handle` returns true for a key that it took. */
export function useGameKeys(handle: (event: KeyboardEvent) => boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey
    if (!isShortcut && !document.querySelector('dialog[open]') && handle(event)) event.preventDefault()
  })
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event)
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }, [])
}
