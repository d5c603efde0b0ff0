import { useEffect, useEffectEvent, useState, type ReactElement } from 'react'
import type { Feed } from './feed'
import './Callout.css'

interface CalloutProps<Event> {
  feed: Pick<Feed<unknown, never, Event>, 'onEvent'>
  wordFor: (event: Event) => string | null
}

/** A word over the board, for a moment. */
export function Callout<Event>({ feed, wordFor }: CalloutProps<Event>): ReactElement {
  const [word, setWord] = useState<string | null>(null)
  const hear = useEffectEvent((event: Event) => {
    const next = wordFor(event)
    if (next !== null) setWord(next)
  })
  useEffect(() => feed.onEvent((event) => hear(event)), [feed])
  return (
    <div className="callout display" role="status">
      {word !== null && (
        <p key={word} onAnimationEnd={() => setWord(null)}>
          {word}
        </p>
      )}
    </div>
  )
}
