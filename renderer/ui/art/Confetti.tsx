import type { CSSProperties, ReactElement } from 'react'
import { COLOURS } from '../../../shared/colours'
import './Confetti.css'

const GOLDEN_ANGLE = 137.5

/** One burst from the middle of its parent. */
export function Confetti(): ReactElement {
  return (
    <div className="confetti" aria-hidden>
      {[...COLOURS, ...COLOURS, ...COLOURS].map((colour, index) => {
        const style = {
          '--angle': `${index * GOLDEN_ANGLE}deg`,
          '--reach': `${6 + (index % 7) * 2}rem`,
          background: `var(--ink-${colour})`,
        }
        return <i key={index} style={style as CSSProperties} />
      })}
    </div>
  )
}
