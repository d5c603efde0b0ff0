import type { LucideIcon } from 'lucide-react'
import type { KeyboardEvent, ReactElement } from 'react'
import { Button } from './Button'
import './Tabs.css'

const KEY_STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 }

interface TabsProps<Id> {
  tabs: readonly { id: Id; icon: LucideIcon; name: string }[]
  value: Id
  /** The id of the element that shows the chosen tab. */
  panelId: string
  onChange: (id: Id) => void
}

export function Tabs<Id extends string>({ tabs, value, panelId, onChange }: TabsProps<Id>): ReactElement {
  function step(event: KeyboardEvent): void {
    const by = KEY_STEPS[event.code]
    if (by === undefined) return
    const index = (tabs.findIndex(({ id }) => id === value) + by + tabs.length) % tabs.length
    event.currentTarget.querySelectorAll('button')[index]?.focus()
    onChange(tabs[index]?.id ?? value)
  }
  return (
    <div className="tabs" role="tablist" onKeyDown={step}>
      {tabs.map(({ id, icon, name }) => (
        <Button
          key={id}
          look="bare"
          icon={icon}
          role="tab"
          aria-selected={id === value}
          aria-controls={panelId}
          tabIndex={id === value ? 0 : -1}
          onClick={() => onChange(id)}
        >
          {name}
        </Button>
      ))}
    </div>
  )
}
