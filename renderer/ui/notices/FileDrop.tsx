import { Import } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useWindowEvent } from '../../stage/keys'
import type { OnFiles } from '../controls/FileButton'
import './notices.css'

/** While it is mounted, the whole window takes dropped files. With a dialog open, only one inside that dialog does. */
export function FileDrop({ label, onFiles }: { label: string; onFiles: OnFiles }): ReactElement {
  const [sign, setSign] = useState<HTMLElement | null>(null)
  const [isOver, setOver] = useState(false)

  function hear(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return
    // Or a browser would leave the page to show the file.
    event.preventDefault()
    const topmost = [...document.querySelectorAll('dialog[open]')].at(-1) ?? null
    if (sign?.closest('dialog') !== topmost) return
    setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null))
    const [first, ...others] = event.dataTransfer.files
    if (event.type === 'drop' && first) onFiles([first, ...others])
  }
  useWindowEvent('dragover', hear)
  useWindowEvent('dragleave', hear)
  useWindowEvent('drop', hear)

  return (
    <div ref={setSign} className="file-drop display" hidden={!isOver}>
      <Import aria-hidden />
      {label}
    </div>
  )
}
