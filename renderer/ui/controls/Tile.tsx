import { Play } from 'lucide-react'
import { useCallback, useDeferredValue, type ReactElement, type ReactNode } from 'react'
import { create } from 'zustand'
import { play } from '../../stage/sound'
import './tiles.css'

interface TileProps {
  title: string
  text: ReactNode
  onOpen: () => void
  /** Its art. */
  children: ReactNode
}

/** So that coming back finds the keyboard where it was. */
const useLastOpened = create<string | null>(() => null)

/** A way into something to play. */
export function Tile({ title, text, onOpen, children }: TileProps): ReactElement {
  // Art is slow to make, and may show the date, so the button goes first.
  const hasShown = useDeferredValue(true, false)
  const takeFocus = useCallback(
    (button: HTMLButtonElement | null) => {
      if (useLastOpened.getState() !== title || !button) return
      useLastOpened.setState(null)
      button.focus()
    },
    [title],
  )
  function open(): void {
    play('press')
    useLastOpened.setState(title)
    onOpen()
  }
  return (
    <li>
      <button type="button" ref={takeFocus} className="tile card" onClick={open}>
        <span className="tile-art">{hasShown && children}</span>
        <span className="tile-text">
          <span className="tile-title display">{title}</span>
          <span className="tile-foot row">
            <span className="quiet grow">{text}</span>
            <i className="badge">
              <Play aria-hidden />
            </i>
          </span>
        </span>
      </button>
    </li>
  )
}
