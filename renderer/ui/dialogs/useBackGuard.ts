import { useEffect, useEffectEvent } from 'react'
import { closeDialogs } from './Dialog'

/** Back is no press, so each one uses a guard up. These cover a stroke that is tried again from the same edge. */
const GUARDS_IN_GAME = 3

/** What Back does on each screen that guards it. The last is in front. */
let handlers: (() => void)[] = []
let guardsBefore = 0

/** How many of our entries the history holds, up to the current one. */
const guardCount = (): number => (history.state as { guards?: number } | null)?.guards ?? 0

/** Only from a press: Safari and Chrome both skip an entry that a page added by itself. */
function addGuard(event: Event): void {
  const isGesture = !(event instanceof KeyboardEvent && event.key === 'Escape')
  if (isGesture && guardCount() < (handlers.length > 0 ? GUARDS_IN_GAME : 1))
    history.pushState({ guards: guardCount() + 1 }, '')
  guardsBefore = guardCount()
}

function onTravel(): void {
  const isBack = guardCount() < guardsBefore
  guardsBefore = guardCount()
  if (!isBack) return
  const handle = handlers.at(-1)
  if (!handle) history.back()
  else if (closeDialogs() === 0) handle()
}

/** Call ahead of a game, whose first touch may be a Back. Outside a game, Back passes through the guards. */
export function armBackGuard(): void {
  guardsBefore = guardCount()
  for (const type of ['pointerup', 'keydown']) addEventListener(type, addGuard, true)
  addEventListener('popstate', onTravel)
}

/** A stroke from the screen's edge is also a phone's Back gesture. While this is mounted, Back stays on the page. */
export function useBackGuard(onBack: () => void): void {
  const back = useEffectEvent(onBack)
  useEffect(() => {
    armBackGuard()
    const handle = (): void => back()
    handlers.push(handle)
    return () => {
      handlers = handlers.filter((each) => each !== handle)
    }
  }, [])
}
