import { useCallback, useEffect } from 'react'
import type { GameId } from '../../../shared/solo/rules'
import { callOwner } from '../../platform/owner'
import type { Loop } from '../../play/loop'
import { useWindowEvent } from '../../stage/keys'

/** With the write itself, a kill costs under two seconds of play. */
const SAVE_EVERY_MS = 1000

/**
 * Saves as play goes, and again the moment it stops. A finished run is `runs.finish`'s to keep. `onStale` is called when
 * a save is refused because the game has gone on in another tab.
 */
export function useSaving(game: GameId, loop: Loop, isInPlay: boolean, onStale: () => void): void {
  const save = useCallback((): void => {
    if (loop.playback.summary.over) return
    // A copy, since a call on a dropped link is sent later, when the run has grown.
    const run = { ...loop.run, game, actions: [...loop.run.actions] }
    callOwner('saves.put', run).then((answer) => answer === 'stale' && onStale(), console.error)
  }, [game, loop, onStale])

  // A player who comes back to this tab is told before they have made a move.
  useWindowEvent('focus', save)

  useEffect(() => {
    if (!isInPlay) return
    let savedLength = -1
    function saveChanges(): void {
      const length = loop.run.ticks + loop.run.actions.length
      if (length !== savedLength) save()
      savedLength = length
    }
    saveChanges()
    const timer = setInterval(saveChanges, SAVE_EVERY_MS)
    addEventListener('pagehide', saveChanges)
    addEventListener('blur', saveChanges)
    return () => {
      clearInterval(timer)
      removeEventListener('pagehide', saveChanges)
      removeEventListener('blur', saveChanges)
      saveChanges()
    }
  }, [loop, isInPlay, save])
}
