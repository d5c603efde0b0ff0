import type { ReactElement } from 'react'
import type { Colour } from '../../../shared/party/colours'
import { Moly, Unmasked } from './art'
import './Unmasking.css'

/** The sheet flies off, and there stands the human. */
export function Unmasking({ colour, isCaught }: { colour: Colour; isCaught: boolean }): ReactElement {
  return (
    <div className="unmasking">
      <Unmasked pyjamas={`var(--ink-${colour})`} isCaught={isCaught} />
      <Moly className="unmasking-sheet" />
    </div>
  )
}
