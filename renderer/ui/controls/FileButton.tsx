import { useRef, type ChangeEvent, type ComponentProps, type ReactElement } from 'react'
import { Button } from './Button'

export type OnFiles = (files: [File, ...File[]]) => void

interface FileButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  accept: string
  multiple?: boolean
  onFiles: OnFiles
}

/** A button that opens the system's file dialog. */
export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  function take({ target }: ChangeEvent<HTMLInputElement>): void {
    const [first, ...others] = target.files ?? []
    // Or choosing the same file again would change nothing.
    target.value = ''
    if (first) onFiles([first, ...others])
  }
  return (
    <>
      <Button onClick={() => input.current?.click()} {...button} />
      <input ref={input} type="file" accept={accept} multiple={multiple} hidden onChange={take} />
    </>
  )
}
