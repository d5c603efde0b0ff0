import type { ReactElement, ReactNode } from 'react'
import './Doodle.css'

interface DoodleProps {
  x: number
  y: number
  side: number
  tilt: number
  /** Paths in a square of 100, each with its paint, in the order in which they are drawn. */
  lines?: readonly (readonly [d: string, paint: string, fill?: string])[]
  /** When the first line starts. */
  afterMs?: number
  children?: ReactNode
}

const LINE_MS = 320

/** For a poster: a sheet of paper whose picture draws itself. */
export function Doodle({ x, y, side, tilt, lines = [], afterMs = 0, children }: DoodleProps): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${side / 100}) rotate(${tilt} 50 50)`}>
      <rect width="100" height="100" rx="9" fill="var(--white)" strokeWidth={400 / side} />
      {lines.map(([d, paint, fill], index) => (
        <path
          key={d}
          className="doodle-line"
          d={d}
          pathLength={1}
          stroke={`var(--paint-${paint})`}
          fill={fill ? `var(--paint-${fill})` : 'none'}
          style={{ animationDelay: `${afterMs + index * LINE_MS}ms` }}
        />
      ))}
      {children}
    </g>
  )
}

/** For a poster: something that pops up once its moment comes. */
export function Later({ afterMs, children }: { afterMs: number; children: ReactNode }): ReactElement {
  return (
    <g className="doodle-later" style={{ animationDelay: `${afterMs}ms` }}>
      {children}
    </g>
  )
}
