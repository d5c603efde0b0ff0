import { useEffect, useState } from 'react'
import { useAppDialog } from '../../settings/settings'
import { useGameKeys } from '../../stage/keys'
import type { SoloGame } from '../../play/contract'

export interface Pace {
  /** `covered` is the pause menu. `planning` is a pause with the board still in play, in a game that allows it. */
  pause: 'covered' | 'planning' | null
  togglePause: () => void
  /** Taking the cover off returns to a planning pause, if it was put on in one. */
  toggleCover: () => void
  cover: () => void
  resume: () => void
  speed: number
  setSpeed: (speed: number) => void
}

/**
 * Pause and speed, by their keys too. Leaving the window or using its menu pauses a timed game, and a continued one
 * waits to be looked over if it can.
 */
export function usePace(game: SoloGame, hasClock: boolean, isContinued: boolean, startsPaused: boolean): Pace {
  const { playsWhilePaused, topSpeed } = game
  const [isCovered, setCovered] = useState(startsPaused && !playsWhilePaused)
  const [isPlanning, setPlanning] = useState(playsWhilePaused && isContinued)
  const [speed, setSpeed] = useState(1)
  const setPaused = playsWhilePaused ? setPlanning : setCovered
  const pause = isCovered ? 'covered' : isPlanning ? 'planning' : null

  function resume(): void {
    setCovered(false)
    setPlanning(false)
  }
  const togglePause = (): void => (pause ? resume() : setPaused(true))
  const toggleCover = (): void => setCovered(!isCovered)

  useEffect(() => {
    if (!hasClock) return
    const leave = (): void => setPaused(true)
    addEventListener('blur', leave)
    document.addEventListener('visibilitychange', leave)
    const unsubscribe = useAppDialog.subscribe(leave)
    return () => {
      unsubscribe()
      removeEventListener('blur', leave)
      document.removeEventListener('visibilitychange', leave)
    }
  }, [hasClock, setPaused])

  useGameKeys(({ code, repeat }) => {
    const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1])
    if (repeat) return false
    if (code === 'Escape') toggleCover()
    else if (code === 'KeyP') togglePause()
    else if (digit <= topSpeed) setSpeed(digit)
    else return false
    return true
  })

  return { pause, togglePause, toggleCover, cover: () => setCovered(true), resume, speed, setSpeed }
}
