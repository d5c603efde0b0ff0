import type { ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { useToast } from './toast'
import './notices.css'

export function Toasts(): ReactElement | null {
  const { toast } = useToast()
  if (!toast) return null
  // An open dialog is above everything outside it.
  const topmost = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  return createPortal(
    <p key={toast.id} className="toast" role="alert">
      {toast.text}
    </p>,
    topmost,
  )
}
