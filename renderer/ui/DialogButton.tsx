import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react'
import { Button } from './Button'

interface DialogButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  dialog: (close: () => void) => ReactNode
}

/** A button, and the dialog it opens. */
export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  )
}
