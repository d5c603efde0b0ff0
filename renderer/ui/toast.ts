import { create } from 'zustand'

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
