import { useEffect, useState } from 'react'
import { useGameKeys } from '../stage/keys'

/** Escape and P pause and resume. Leaving the window only pauses. */
export function usePause(): [isPaused: boolean, setPaused: (isPaused: boolean) => void] {
  const [isPaused, setPaused] = useState(false)

  useEffect(() => {
    const pause = (): void => setPaused(true)
    addEventListener('blur', pause)
    document.addEventListener('visibilitychange', pause)
    return () => {
      removeEventListener('blur', pause)
      document.removeEventListener('visibilitychange', pause)
    }
  }, [])

  useGameKeys(({ code, repeat }) => {
    const isPauseKey = code === 'Escape' || code === 'KeyP'
    if (isPauseKey && !repeat) setPaused(!isPaused)
    return isPauseKey
  })

  return [isPaused, setPaused]
}
