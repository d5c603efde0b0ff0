import { useEffect } from 'react'
import './awake.css'

declare global {
  interface Navigator {
    /** Safari 16.4 and later. */
    audioSession?: { type: string }
  }
}

/** Starts, or starts again, whatever keeps the screen on. */
type Renew = () => Promise<unknown>

/** Every browser on an iPhone is WebKit, and none of them calls itself "Chrome/". */
const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)
/** Of the video's 30 s, which leaves a stalled page plenty. */
const REWIND_AT_SECONDS = 15

function byWakeLock(stop: AbortSignal): Renew {
  let lock: WakeLockSentinel | undefined
  stop.addEventListener('abort', () => void lock?.release())
  return async () => {
    if (lock?.released === false) return
    const previous = lock
    // eslint-disable-next-line compat/compat -- Only where there is one.
    const granted = await navigator.wakeLock.request('screen')
    if (stop.aborted || lock !== previous) await granted.release()
    else lock = granted
  }
}

/**
 * WebKit stays awake only for a video that has sound, is not muted and does not loop. That stops other apps' music,
 * unless the page's audio is "ambient". Chromium stays awake for a muted one, if it fills enough of the screen.
 */
function byVideo(stop: AbortSignal): Renew {
  const video = document.createElement('video')
  Object.assign(video, { className: 'awake', playsInline: true, muted: !IS_WEBKIT, loop: !IS_WEBKIT })
  video.setAttribute('aria-hidden', 'true')
  if (navigator.audioSession) navigator.audioSession.type = 'ambient'
  const play: Renew = () => (stop.aborted ? Promise.resolve() : video.play())
  video.addEventListener('timeupdate', () => {
    if (video.loop || video.currentTime < REWIND_AT_SECONDS) return
    video.currentTime = 0
    play().catch(() => undefined)
  })
  // Inline, because iOS fetches a video's file only in byte ranges.
  import('./awake.mp4?inline').then((file) => (video.src = file.default), console.error)
  document.body.append(video)
  stop.addEventListener('abort', () => {
    video.pause()
    video.remove()
  })
  return play
}

/** Keeps the screen on. Over plain HTTP there is no wake lock, so it takes a video of nothing. */
export function useAwake(): void {
  useEffect(() => {
    const mounted = new AbortController()
    const { signal } = mounted
    const renew = 'wakeLock' in navigator ? byWakeLock(signal) : byVideo(signal)
    // Refused without a gesture on some browsers, and undone by locking the phone, so it is asked for at every chance.
    const ask = (): void => void renew().catch(() => undefined)
    ask()
    addEventListener('pointerup', ask, { signal })
    document.addEventListener('visibilitychange', () => document.hidden || ask(), { signal })
    return () => mounted.abort()
  }, [])
}
