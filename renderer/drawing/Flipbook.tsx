import { Children, useEffect, useState, type ReactElement, type ReactNode } from 'react'
import './Picture.css'

export const FLIP_MS = 350

/** Shows its pictures one at a time, round and round. */
export function Flipbook({ children }: { children: ReactNode }): ReactElement {
  const [count, setCount] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setCount((before) => before + 1), FLIP_MS)
    return () => clearInterval(timer)
  }, [])
  const shown = count % Children.count(children)
  return (
    <div className="flipbook">
      {Children.map(children, (frame, index) => (
        <div style={{ visibility: index === shown ? undefined : 'hidden' }}>{frame}</div>
      ))}
    </div>
  )
}
