import { useEffect, useRef, type RefObject } from 'react'
import { isMotionReduced } from '../../stage/token'
import { useParty } from '../context'

/** Of a screenful, so that the eye keeps its place. */
const STEP = 0.8

/** Nobody scrolls a TV, so there a long panel turns its own pages, round and round, until someone takes it over. */
export function useRolling(pageMs: number): RefObject<HTMLElement | null> {
  const panel = useRef<HTMLElement>(null)
  const isTv = useParty().you.tv
  useEffect(() => {
    const element = panel.current
    if (!element || !isTv) return
    const timer = setInterval(() => {
      const { scrollTop, clientHeight, scrollHeight } = element
      const top = scrollTop + clientHeight >= scrollHeight - 2 ? 0 : scrollTop + STEP * clientHeight
      element.scrollTo({ top, behavior: isMotionReduced() ? 'auto' : 'smooth' })
    }, pageMs)
    const listening = new AbortController()
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      element.addEventListener(type, () => clearInterval(timer), { signal: listening.signal, passive: true })
    return () => {
      clearInterval(timer)
      listening.abort()
    }
  }, [isTv, pageMs])
  return panel
}
