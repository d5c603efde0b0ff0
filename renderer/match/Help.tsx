import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Dialog } from '../ui/dialogs/Dialog'
import './Help.css'

interface Paragraph {
  title: string
  text: string
}

interface HelpProps {
  art: ReactNode
  story: string
  steps: (Paragraph & { icon: LucideIcon })[]
  notes: Paragraph[]
  onClose: () => void
  children?: ReactNode
}

/** A party game's rules on one page. */
export function Help({ art, story, steps, notes, onClose, children }: HelpProps): ReactElement {
  const { t } = useTranslation()
  return (
    <Dialog isWide title={t('solo.help')} onClose={onClose}>
      <div className="help-story" tabIndex={0}>
        {art}
        <p>{story}</p>
      </div>
      <ol className="help-grid">
        {steps.map(({ icon: Icon, title, text }) => (
          <li key={title} className="row">
            <i className="badge">
              <Icon aria-hidden />
            </i>
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          </li>
        ))}
      </ol>
      <div className="help-grid">
        {notes.map(({ title, text }) => (
          <section key={title} className="help-scoring">
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        ))}
      </div>
      {children}
    </Dialog>
  )
}
