import type { ReactElement, ReactNode } from 'react'
import { Ghost, type Mood } from '../art/Ghost'
import './notices.css'

interface MessageProps {
  mood: Mood
  title: string
  text?: string
  /** Likely to be gone in a moment, so it holds back before it shows. */
  isPassing?: boolean
  children?: ReactNode
}

/** A whole screen with one thing to say, or to ask. */
export function Message({ mood, title, text, isPassing = false, children }: MessageProps): ReactElement {
  return (
    <main className={`screen message ${isPassing ? 'passing' : ''}`}>
      <div className="message-card card stack">
        <Ghost mood={mood} className="message-ghost" />
        <h1>{title}</h1>
        {text && <p>{text}</p>}
        {children}
      </div>
    </main>
  )
}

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
