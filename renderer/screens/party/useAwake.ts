import type NoSleep from 'nosleep.js'
import { useEffect } from 'react'

/** Keeps the screen on. Over plain HTTP that takes a silent video, which only a gesture may start. */
export function useAwake(): void {
  useEffect(() => {
    const mounted = new AbortController()
    let noSleep: NoSleep | undefined
    import('nosleep.js').then((module) => (noSleep = new module.default()), console.error)
    // Every time: locking the phone stops the video.
    addEventListener('pointerup', () => void Promise.resolve(noSleep?.enable()).catch(() => undefined), {
      signal: mounted.signal,
    })
    return () => {
      mounted.abort()
      if (noSleep?.isEnabled) noSleep.disable()
    }
  }, [])
}
