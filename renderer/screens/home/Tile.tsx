import { Play } from 'lucide-react'
import { useDeferredValue, type ReactElement, type ReactNode } from 'react'
import { play } from '../../stage/sound'
import '../tiles.css'

interface TileProps {
  title: string
  text: string
  onOpen: () => void
  /** Its art. */
  children: ReactNode
}

/** A way into something to play. */
export function Tile({ title, text, onOpen, children }: TileProps): ReactElement {
  // Art is slow to make, and brings a game's code with it, so the button goes first.
  const hasShown = useDeferredValue(true, false)
  function open(): void {
    play('press')
    onOpen()
  }
  return (
    <li>
      <button type="button" className="tile card" onClick={open}>
        <span className="tile-art">
          {hasShown && children}
          <i className="badge">
            <Play aria-hidden />
          </i>
        </span>
        <span className="tile-text">
          <span className="tile-title display">{title}</span>
          <span className="quiet">{text}</span>
        </span>
      </button>
    </li>
  )
}
