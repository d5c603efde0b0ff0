import type { ReactElement } from 'react'
import { Ghost } from '../ui/art/Ghost'
import './Coach.css'

/** Tells someone who is practising what to do now. */
export function Coach({ text }: { text: string }): ReactElement {
  return (
    <aside key={text} className="coach card row" role="status">
      <Ghost mood="happy" tint="lilac" />
      <p>{text}</p>
    </aside>
  )
}
