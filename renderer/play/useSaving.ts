import { useEffect } from 'react'
import type { GameId } from '../../shared/solo/rules'
import { callOwner } from '../platform/owner'
import type { Loop } from './loop'

/** With the write itself, a kill costs under two seconds of play. */
const SAVE_EVERY_MS = 1000

/** Saves as play goes, and again the moment it stops. A finished run is `runs.finish`'s to keep. */
export function useSaving(game: GameId, loop: Loop, isInPlay: boolean): void {
  useEffect(() => {
    if (!isInPlay) return
    let savedLength = -1
    function save(): void {
      const length = loop.run.ticks + loop.run.actions.length
      if (length === savedLength || loop.playback.summary.over) return
      savedLength = length
      callOwner('saves.put', { ...loop.run, game }).catch(console.error)
    }
    save()
    const timer = setInterval(save, SAVE_EVERY_MS)
    addEventListener('pagehide', save)
    return () => {
      clearInterval(timer)
      removeEventListener('pagehide', save)
      save()
    }
  }, [game, loop, isInPlay])
}
