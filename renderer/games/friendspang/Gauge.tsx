import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import type { PangFeed } from './feed'

/** Fine enough to look smooth, and a bound on how often the page changes. */
const STEPS = 500

interface GaugeProps {
  feed: PangFeed
  /** From 0 to 1. */
  read: (state: PangFeed['state']) => number
  /** Rides on the leading edge. */
  children?: ReactNode
}

/** A bar that fills from the left. It follows the game frame by frame, without React. */
export function Gauge({ feed, read, children }: GaugeProps): ReactElement {
  const gauge = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    let shown: number | undefined
    function show(): void {
      const share = Math.round(Math.min(1, read(feed.state)) * STEPS) / STEPS
      if (share === shown) return
      shown = share
      for (const part of gauge.current?.querySelectorAll<HTMLElement>('.pang-slides') ?? []) {
        part.style.transform = `translateX(${(share - 1) * 100}%)`
      }
    }
    show()
    return feed.onFrame(show)
  }, [feed, read])

  return (
    <div ref={gauge} className="pang-gauge" aria-hidden>
      <div className="pang-track">
        <i className="pang-slides" />
      </div>
      {children && <div className="pang-slides">{children}</div>}
    </div>
  )
}
