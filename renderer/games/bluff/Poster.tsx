import type { ReactElement } from 'react'
import { Doodle, Later } from '../../match/Doodle'

const SNAIL_OR_CAKE = [
  ['M10 80q4-10 16-10h44l4-26q10-6 14 4v20q0 12-14 12z', 'black', 'lime'],
  ['M20 50a24 24 0 1 0 48 0a24 24 0 1 0-48 0', 'black', 'pink'],
  ['M44 50q10-2 6-9t-14 1t2 19M44 26V14M77 42l-3-12M85 42l4-12', 'black'],
] as const

const TITLES = [
  { line: 'h62', mark: 'l16 16m0-16l-16 16', fill: 'rose', afterMs: 1100 },
  { line: 'h44', mark: 'l16 16m0-16l-16 16', fill: 'rose', afterMs: 1600 },
  { line: 'h70', mark: 'm-1 9l7 7l12-15', fill: 'mint', afterMs: 2200 },
]

export function Poster(): ReactElement {
  return (
    <svg className="sticker party-poster" viewBox="0 0 300 140" aria-hidden>
      <Doodle x={12} y={10} side={120} tilt={-4} lines={SNAIL_OR_CAKE} />
      {TITLES.map(({ line, mark, fill, afterMs }, index) => (
        <Later key={afterMs} afterMs={afterMs}>
          <g transform={`translate(150 ${10 + 43 * index})`} strokeWidth="3.5">
            <rect width="140" height="35" rx="11" fill={`var(--${fill})`} />
            <path d={`M14 18${line}M112 9.5${mark}`} strokeWidth="4.5" />
          </g>
        </Later>
      ))}
    </svg>
  )
}
