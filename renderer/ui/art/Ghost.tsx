import type { ReactElement } from 'react'
import type { Colour } from '../../../shared/colours'
import { CANVAS_SIZE, PEN_WIDTH } from '../../../shared/drawing/marks'
import type { Face } from '../../../shared/protocol/face'
import { BODIES } from './characters'
import { HATS } from './hats'
import './Ghost.css'

export type Mood = 'boo' | 'happy' | 'sleepy' | 'worried'

const OPEN_EYES = (
  <g stroke="none">
    <path
      d="M32.8 43a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0m26 0a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0"
      fill="var(--night)"
    />
    <circle cx="38.3" cy="41.5" r="1.4" fill="var(--white)" />
    <circle cx="64.3" cy="41.5" r="1.4" fill="var(--white)" />
  </g>
)

const FACES: Record<Mood, ReactElement> = {
  boo: (
    <>
      {OPEN_EYES}
      <ellipse cx="50" cy="52" rx="4" ry="5" />
    </>
  ),
  happy: (
    <>
      <path d="M32 45q5-8 10 0M58 45q5-8 10 0" />
      <path d="M43 51h14a7 8 0 0 1-14 0z" fill="var(--night)" />
    </>
  ),
  sleepy: <path d="M32 43q5 6 10 0M58 43q5 6 10 0M47 54h6" />,
  worried: (
    <>
      {OPEN_EYES}
      <path d="M31 35l9-3M69 35l-9-3M42 56l4-4l4 4l4-4l4 4" />
    </>
  ),
}

/** The square of the head that a face is drawn on. */
const FACE_AREA = { left: 12, top: 8, side: 76 }

function DrawnFace({ lines }: Pick<Face, 'lines'>): ReactElement {
  const { left, top, side } = FACE_AREA
  return (
    <g transform={`translate(${left} ${top}) scale(${side / CANVAS_SIZE})`}>
      {lines.map(({ points, colour = 'black', width = PEN_WIDTH }, index) => (
        <path key={index} d={`M${points.join(' ')}h0.1`} stroke={`var(--paint-${colour})`} strokeWidth={width} />
      ))}
    </g>
  )
}

interface GhostProps {
  /** A player's colour, which brings its own hat: no two players differ by colour alone. */
  colour?: Colour
  /** For a ghost who is nobody, a token's name. */
  tint?: string
  mood?: Mood
  /** Another body, and perhaps a face that its player drew. */
  face?: Face | undefined
  /** Only the blank head, to draw a face on. */
  isModel?: boolean
  className?: string
}

export function Ghost({
  colour,
  tint = 'white',
  mood = 'boo',
  face,
  isModel,
  className = '',
}: GhostProps): ReactElement {
  const { left, top, side } = FACE_AREA
  return (
    <svg
      className={`sticker ${className}`}
      viewBox={isModel ? `${left} ${top} ${side} ${side}` : '0 -10 100 106'}
      aria-hidden
    >
      <g fill={`var(--${colour ? `ink-${colour}` : tint})`}>{BODIES[face?.character ?? 'ghost']}</g>
      <g fill={colour ? 'var(--white)' : 'var(--blush)'} opacity={colour ? 0.4 : 0.55} stroke="none">
        <ellipse cx="28" cy="52" rx="5.5" ry="3.4" />
        <ellipse cx="72" cy="52" rx="5.5" ry="3.4" />
      </g>
      {!isModel && !face?.lines.length && <g strokeWidth="3.4">{FACES[mood]}</g>}
      {colour && <g strokeWidth="3.6">{HATS[colour]}</g>}
      {face && <DrawnFace lines={face.lines} />}
    </svg>
  )
}
