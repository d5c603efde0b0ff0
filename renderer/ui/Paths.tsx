import type { ReactElement } from 'react'
import { OUTLINE_WIDTH, type Part } from '../stage/art'

/** A canvas's art, for inside an SVG. */
export function Paths({ parts }: { parts: readonly Part[] }): ReactElement {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {parts.map(({ d, fill, stroke = 'night', width = OUTLINE_WIDTH, opacity, degrees }, index) => (
        <path
          key={index}
          d={d}
          fill={fill ? `var(--${fill})` : 'none'}
          stroke={`var(--${stroke})`}
          strokeWidth={width}
          opacity={opacity}
          transform={degrees ? `rotate(${degrees} 50 50)` : undefined}
        />
      ))}
    </g>
  )
}
