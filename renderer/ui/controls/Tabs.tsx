import type { LucideIcon } from 'lucide-react'
import { useRef, type ReactElement } from 'react'
import { useWindowEvent } from '../../stage/keys'
import { Button } from './Button'
import './Tabs.css'

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 }

interface TabsProps {
  tabs: readonly { icon: LucideIcon; name: string }[]
  value: number
  /** The id of the element that shows the chosen tab. */
  panelId: string
  onChange: (index: number) => void
}

/** Ctrl+Tab steps through them from anywhere, and the arrows from anywhere that has no other use for them. */
export function Tabs({ tabs, value, panelId, onChange }: TabsProps): ReactElement {
  const list = useRef<HTMLDivElement>(null)

  useWindowEvent('keydown', (event) => {
    const isFree = !(event.target instanceof HTMLInputElement) && !event.altKey && !event.metaKey
    const byArrow = isFree ? ARROW_STEPS[event.code] : undefined
    const by = event.ctrlKey && event.code === 'Tab' ? (event.shiftKey ? -1 : 1) : byArrow
    if (by === undefined || event.defaultPrevented || document.querySelector('dialog[open]')) return
    event.preventDefault()
    const index = (value + by + tabs.length) % tabs.length
    list.current?.querySelectorAll('button')[index]?.focus()
    onChange(index)
  })

  return (
    <div ref={list} className="tabs" role="tablist">
      {tabs.map(({ icon, name }, index) => (
        <Button
          key={index}
          look="bare"
          icon={icon}
          role="tab"
          aria-selected={index === value}
          aria-controls={panelId}
          tabIndex={index === value ? 0 : -1}
          onClick={() => onChange(index)}
        >
          {name}
        </Button>
      ))}
    </div>
  )
}
