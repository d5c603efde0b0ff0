import { X } from 'lucide-react'
import {
  Suspense,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import { Button } from '../controls/Button'
import './Dialog.css'

interface ModalProps extends Omit<ComponentProps<'dialog'>, 'onClose'> {
  label: string
  onClose: () => void
}

const useOpenDialogs = create<HTMLDialogElement[]>(() => [])

/** Nothing outside it can be seen clearly or pressed, so whatever must be goes inside it. */
export const useTopDialog = (): HTMLDialogElement | undefined => useOpenDialogs((open) => open.at(-1))

/** Open while it is mounted. The native element keeps focus inside, and gives it back. */
export function Modal({ label, onClose, ...rest }: ModalProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null)

  useLayoutEffect(() => {
    const dialog = ref.current
    if (!dialog) return
    dialog.showModal()
    ;(dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog).focus({ preventScroll: true })
    useOpenDialogs.setState((open) => [...open, dialog], true)
    return () => {
      useOpenDialogs.setState((open) => open.filter((each) => each !== dialog), true)
      dialog.close()
    }
  }, [])

  return (
    <dialog
      ref={ref}
      aria-label={label}
      tabIndex={-1}
      onCancel={(event) => {
        event.preventDefault()
        event.stopPropagation()
        onClose()
      }}
      {...rest}
    />
  )
}

interface DialogProps {
  title: string
  onClose: () => void
  /** Stays in sight beside the title. */
  note?: string
  isWide?: boolean
  /** It holds typing that a stray click must not throw away. */
  isForm?: boolean
  children: ReactNode
}

export function Dialog({ title, note, onClose, isWide = false, isForm = false, children }: DialogProps): ReactElement {
  const { t } = useTranslation()
  return (
    <Modal
      className={`dialog card ${isWide ? 'dialog-wide' : ''}`}
      label={title}
      onClose={onClose}
      // The dialog's own box is covered by its children, so a press that lands on it is on the backdrop.
      onMouseDown={(event) => !isForm && event.target === event.currentTarget && onClose()}
    >
      <header className="dialog-head row">
        <h2 className="grow">{title}</h2>
        {note && (
          <p className="tag" role="status">
            {note}
          </p>
        )}
        <Button look="bare" icon={X} label={t('close')} onClick={onClose} />
      </header>
      <div className="dialog-body stack">{children}</div>
    </Modal>
  )
}

/** As if Escape were pressed on each. Returns how many were open. */
export function closeDialogs(): number {
  const open = document.querySelectorAll('dialog[open]')
  for (const dialog of open) dialog.dispatchEvent(new Event('cancel', { cancelable: true }))
  return open.length
}

interface DialogButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  dialog: (close: () => void) => ReactNode
}

/** A button, and the dialog it opens, which may be `lazy`. */
export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} {...button} />
      <Suspense>{isOpen && dialog(() => setOpen(false))}</Suspense>
    </>
  )
}

interface ConfirmProps {
  title: string
  text: string
  action: string
  onConfirm: () => void
  onClose: () => void
  /** Goes above the text. */
  children?: ReactNode
}

/** Asks before something that cannot be taken back. */
export function Confirm({ title, text, action, onConfirm, onClose, children }: ConfirmProps): ReactElement {
  const { t } = useTranslation()
  function confirm(): void {
    onClose()
    onConfirm()
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <p>{text}</p>
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button look="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  )
}

type ConfirmButtonProps = Omit<DialogButtonProps, 'dialog'> & Omit<ConfirmProps, 'onClose'>

/** A button that asks first. The `title` is its dialog's. */
export function ConfirmButton({ title, text, action, onConfirm, ...button }: ConfirmButtonProps): ReactElement {
  return <DialogButton dialog={(onClose) => <Confirm {...{ title, text, action, onConfirm, onClose }} />} {...button} />
}

/** Why what was asked for in a dialog did not happen. */
export function Fault({ text }: { text: string }): ReactElement {
  return (
    <p className="error" role="alert">
      {text}
    </p>
  )
}
