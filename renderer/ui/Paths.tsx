import type { ReactElement } from 'react'
import { OUTLINE_WIDTH, type Part } from '../stage/art'

/** A canvas's art, for inside an SVG. */
export function Paths({ parts }: { parts: readonly Part[] }): ReactElement {
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      {parts.map(({ d, fill, stroke = 'night', width = OUTLINE_WIDTH, opacity, degrees, label }, index) =>
        label ? (
          <text
            key={index}
            className="display"
            x={50}
            y={label.y}
            fontSize={label.size}
            textAnchor="middle"
            fill={`var(--${fill ?? 'night'})`}
          >
            {label.text}
          </text>
        ) : (
          <path
            key={index}
            d={d}
            fill={fill ? `var(--${fill})` : 'none'}
            stroke={`var(--${stroke})`}
            strokeWidth={width}
            opacity={opacity}
            transform={degrees ? `rotate(${degrees} 50 50)` : undefined}
          />
        ),
      )}
    </g>
  )
}
