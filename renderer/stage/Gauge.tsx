import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import type { Feed } from './feed'
import './Gauge.css'

/** Fine enough to look smooth, and a bound on how often the page changes. */
const STEPS = 500

interface GaugeProps<State> {
  feed: Pick<Feed<State>, 'state' | 'onFrame'>
  /** From 0 to 1. */
  read: (state: State) => number
  /** Rides on the leading edge. */
  children?: ReactNode
}

/** A bar in the colour `--bar` that fills from the left. It follows the game frame by frame, without React. */
export function Gauge<State>({ feed, read, children }: GaugeProps<State>): ReactElement {
  const gauge = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    let shown: number | undefined
    function show(): void {
      const share = Math.round(Math.min(1, read(feed.state)) * STEPS) / STEPS
      if (share === shown) return
      shown = share
      for (const part of gauge.current?.querySelectorAll<HTMLElement>('.gauge-slides') ?? []) {
        part.style.transform = `translateX(${(share - 1) * 100}%)`
      }
    }
    show()
    return feed.onFrame(show)
  }, [feed, read])

  return (
    <div ref={gauge} className="gauge" aria-hidden>
      <div className="gauge-track">
        <i className="gauge-slides" />
      </div>
      {children && <div className="gauge-slides">{children}</div>}
    </div>
  )
}
