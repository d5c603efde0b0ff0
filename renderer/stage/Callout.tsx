import { useState, type ReactElement } from 'react'
import { useFeedEvents, type Feed } from './feed'
import './Callout.css'

interface CalloutProps<Event> {
  feed: Pick<Feed<unknown, never, Event>, 'onEvent'>
  wordFor: (event: Event) => string | null
}

/** A word over the board, for a moment. */
export function Callout<Event>({ feed, wordFor }: CalloutProps<Event>): ReactElement {
  const [word, setWord] = useState<string | null>(null)
  useFeedEvents(feed, (event) => {
    const next = wordFor(event)
    if (next !== null) setWord(next)
  })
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
