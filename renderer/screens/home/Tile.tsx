import { Play } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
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
  function open(): void {
    play('press')
    onOpen()
  }
  return (
    <li>
      <button type="button" className="tile card" onClick={open}>
        <span className="tile-art">
          {children}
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
