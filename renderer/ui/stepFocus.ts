import type { KeyboardEvent } from 'react'

/** Lets the arrow keys walk a list or a grid, of which only the part near the focus need exist. */
export function stepFocus(event: KeyboardEvent, selector: string, columns = 1): void {
  const sideways = columns > 1 ? { ArrowLeft: -1, ArrowRight: 1 } : {}
  const steps: Partial<Record<string, number>> = { ArrowUp: -columns, ArrowDown: columns, ...sideways }
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)]
  const [step, from] = [steps[event.code], items.indexOf(event.target as HTMLElement)]
  if (step === undefined || from === -1) return
  event.preventDefault()
  items[Math.min(from + step, items.length - 1)]?.focus()
}
