import type { ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { useTopDialog } from './Dialog'
import { useToast } from './toast'
import './notices.css'

export function Toasts(): ReactElement | null {
  const { toast } = useToast()
  const dialog = useTopDialog()
  if (!toast) return null
  return createPortal(
    <p key={toast.id} className="toast" role="alert">
      {toast.text}
    </p>,
    dialog ?? document.body,
  )
}
