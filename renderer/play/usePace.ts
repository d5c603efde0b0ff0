import { useEffect, useState } from 'react'
import { useGameKeys } from '../stage/keys'
import type { SoloGame } from './contract'

/** `covered` is the pause menu. `planning` is a pause with the board still in play, in a game that allows it. */
type Pause = 'covered' | 'planning' | null

export interface Pace {
  pause: Pause
  setPause: (pause: Pause) => void
  togglePause: () => void
  speed: number
  setSpeed: (speed: number) => void
}

/** Pause and speed, by their keys too. Leaving the window pauses. */
export function usePace({ playsWhilePaused, topSpeed }: SoloGame): Pace {
  const [pause, setPause] = useState<Pause>(null)
  const [speed, setSpeed] = useState(1)
  const plainPause = playsWhilePaused ? 'planning' : 'covered'
  const togglePause = (): void => setPause(pause ? null : plainPause)

  useEffect(() => {
    const leave = (): void => setPause((now) => now ?? plainPause)
    addEventListener('blur', leave)
    document.addEventListener('visibilitychange', leave)
    return () => {
      removeEventListener('blur', leave)
      document.removeEventListener('visibilitychange', leave)
    }
  }, [plainPause])

  useGameKeys(({ code, repeat }) => {
    const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1])
    if (repeat) return false
    if (code === 'Escape') setPause(pause === 'covered' ? null : 'covered')
    else if (code === 'KeyP') togglePause()
    else if (digit <= topSpeed) setSpeed(digit)
    else return false
    return true
  })

  return { pause, setPause, togglePause, speed, setSpeed }
}
