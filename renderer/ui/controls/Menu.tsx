import type { KeyboardEvent, ReactElement, ReactNode } from 'react'

const KEY_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 }

function moveFocus(event: KeyboardEvent): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>(':scope > button')]
  const [step, from] = [KEY_STEPS[event.code], buttons.indexOf(event.target as HTMLElement)]
  if (step === undefined || from === -1) return
  event.preventDefault()
  buttons.at((from + step) % buttons.length)?.focus()
}

/** A column of buttons that the arrow keys step through, as a game's player expects. */
export function Menu({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="menu stack" onKeyDown={moveFocus}>
      {children}
    </div>
  )
}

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
