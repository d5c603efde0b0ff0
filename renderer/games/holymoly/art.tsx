import type { ReactElement } from 'react'
import type { Colour } from '../../../shared/colours'
import { Ghost } from '../../ui/art/Ghost'
import './art.css'

const LEGS = <path d="M39 82v13h-8M61 82v13h8" />

/** Moly under a bed sheet, fooling nobody. */
export function Moly({ className = '' }: { className?: string }): ReactElement {
  return (
    <svg className={`sticker ${className}`} viewBox="0 -10 100 106" aria-hidden>
      {LEGS}
      <path d="M16 78V38a34 36 0 0 1 68 0v40q-34 9-68 0z" fill="var(--cream)" />
      <g fill="var(--white)" strokeWidth="3.2">
        <ellipse cx="37" cy="39" rx="8" ry="9" />
        <ellipse cx="63" cy="39" rx="8" ry="9" />
      </g>
      <g className="moly-pupils" fill="var(--night)" stroke="none">
        <circle cx="40" cy="40" r="4" />
        <circle cx="66" cy="40" r="4" />
      </g>
      <path d="M42 61l4-4l4 4l4-4l4 4" strokeWidth="3.4" />
      <path d="M82 8q9 13 0 15q-9-2 0-15z" fill="var(--sky)" strokeWidth="2.6" />
    </svg>
  )
}

/** Moly with the sheet off, in pyjamas of the player's colour. */
export function Unmasked({ pyjamas, isCaught }: { pyjamas: string; isCaught: boolean }): ReactElement {
  return (
    <svg className="sticker" viewBox="0 -10 100 106" aria-hidden>
      {LEGS}
      <path d={isCaught ? 'M33 66L26 82M67 66l7 16' : 'M33 66L20 76M67 66l19-14'} />
      <path d="M31 84V68q0-12 19-12t19 12v16z" fill={pyjamas} />
      <circle cx="50" cy="33" r="27" fill="var(--cream)" />
      <path d="M23 32Q19 2 50 2t27 30q-8-4-12-14q-14 10-32 6q-4 6-10 8zM50 2q0-8 8-9" fill="var(--ink-brown)" />
      <g fill="var(--blush)" opacity="0.55" stroke="none">
        <ellipse cx="33" cy="45" rx="4.5" ry="3" />
        <ellipse cx="67" cy="45" rx="4.5" ry="3" />
      </g>
      {isCaught ? (
        <path d="M36 32l7 4l-7 4M64 32l-7 4l7 4M44 52q6-7 12 0" strokeWidth="3.2" />
      ) : (
        <path d="M40 34v4M56 37q4-4 8 0M42 46q9 9 17-1" strokeWidth="3.6" />
      )}
    </svg>
  )
}

/** Two of the Holy, and Moly between them. */
export function Cast(): ReactElement {
  return (
    <div className="cast">
      <Ghost />
      <Moly />
      <Ghost tint="rose" />
    </div>
  )
}

/** The sheet flies off, and there stands the human. */
export function Unmasking({ colour, isCaught }: { colour: Colour; isCaught: boolean }): ReactElement {
  return (
    <div className="unmasking">
      <Unmasked pyjamas={`var(--ink-${colour})`} isCaught={isCaught} />
      <Moly className="unmasking-sheet" />
    </div>
  )
}
