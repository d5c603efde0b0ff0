import type { LucideIcon } from 'lucide-react'
import type { ReactElement } from 'react'
import { withPress } from '../../stage/sound'
import './BigChoice.css'

interface BigChoiceProps {
  icon: LucideIcon
  title: string
  text: string
  onClick: () => void
}

/** One answer to a dialog's only question. */
export function BigChoice({ icon: Icon, title, text, onClick }: BigChoiceProps): ReactElement {
  return (
    <button type="button" className="button big-choice" onClick={withPress(onClick)}>
      <i className="badge">
        <Icon aria-hidden />
      </i>
      <span className="grow">
        {title}
        <small className="quiet">{text}</small>
      </span>
    </button>
  )
}
