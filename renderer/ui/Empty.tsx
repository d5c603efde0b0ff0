import type { ReactElement, ReactNode } from 'react'
import { Ghost } from './Ghost'
import './notices.css'

/** Where a list would be. Its text says how to fill it. */
export function Empty({ text, children }: { text: string; children?: ReactNode }): ReactElement {
  return (
    <div className="empty">
      <Ghost mood="sleepy" />
      <p>{text}</p>
      {children}
    </div>
  )
}
