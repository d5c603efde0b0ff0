import type { ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { create } from 'zustand'
import { useTopDialog } from '../dialogs/Dialog'
import './notices.css'

const SHOWN_MS = 3500

export const useToast = create<{ toast: { text: string; id: number } | null }>(() => ({ toast: null }))

let timer: ReturnType<typeof setTimeout> | undefined
let shown = 0

/** One at a time: the newest takes the place of the last, and null clears it. */
export function showToast(text: string | null): void {
  clearTimeout(timer)
  useToast.setState({ toast: text === null ? null : { text, id: shown++ } })
  if (text !== null) timer = setTimeout(() => showToast(null), SHOWN_MS)
}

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
