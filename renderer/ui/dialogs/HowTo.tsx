import type { ReactElement, ReactNode } from 'react'
import { Paths } from '../art/Paths'
import './HowTo.css'

export function Arrow({ d }: { d: string }): ReactElement {
  const edge = { d, width: 17 }
  return <Paths parts={[edge, { d, stroke: 'go', width: 8 }]} />
}

interface HowToProps {
  /** Each one's art goes in an SVG of 400 × 100. */
  steps: { art: ReactNode; text: string }[]
  pieces: { art: ReactNode; name: string; text: string }[]
  notes: string[]
}

/** A solo game's rules on one page. */
export function HowTo({ steps, pieces, notes }: HowToProps): ReactElement {
  return (
    <>
      <ol className="howto-steps" tabIndex={0}>
        {steps.map(({ art, text }) => (
          <li key={text}>
            <svg viewBox="0 0 400 100" aria-hidden>
              {art}
            </svg>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      {pieces.length > 0 && (
        <ul className={pieces.length === 3 ? 'howto-pieces howto-three' : 'howto-pieces'}>
          {pieces.map(({ art, name, text }) => (
            <li key={name} className="row">
              {art}
              <div>
                <h3>{name}</h3>
                <p>{text}</p>
              </div>
            </li>
          ))}
        </ul>
      )}
      {notes.map((note) => (
        <p key={note} className="howto-note">
          {note}
        </p>
      ))}
    </>
  )
}
