import { X } from 'lucide-react'
import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from './Button'
import './Dialog.css'

interface DialogProps {
  title: string
  onClose: () => void
  isWide?: boolean
  children: ReactNode
}

/** Open while it is mounted. The native element keeps focus inside, and gives it back. */
export function Dialog({ title, onClose, isWide = false, children }: DialogProps): ReactElement {
  const { t } = useTranslation()
  const ref = useRef<HTMLDialogElement>(null)
  const titleId = useId()

  useLayoutEffect(() => {
    const dialog = ref.current
    dialog?.showModal()
    ;(dialog?.querySelector<HTMLElement>('[data-autofocus]') ?? dialog)?.focus()
    return () => dialog?.close()
  }, [])

  return (
    <dialog
      ref={ref}
      className={`dialog card ${isWide ? 'dialog-wide' : ''}`}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault()
        event.stopPropagation()
        onClose()
      }}
      // The dialog's own box is covered by its children, so a press that lands on it is on the backdrop.
      onMouseDown={(event) => event.target === ref.current && onClose()}
    >
      <header className="dialog-head row">
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        <Button look="bare" icon={X} label={t('close')} onClick={onClose} />
      </header>
      <div className="dialog-body stack">{children}</div>
    </dialog>
  )
}

/** As if Escape were pressed on each. Returns how many were open. */
export function closeDialogs(): number {
  const open = document.querySelectorAll('dialog[open]')
  for (const dialog of open) dialog.dispatchEvent(new Event('cancel', { cancelable: true }))
  return open.length
}
