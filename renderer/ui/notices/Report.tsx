import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../controls/Button'
import { Dialog } from '../dialogs/Dialog'
import './notices.css'

const MOST_SHOWN = 50

export interface Trouble {
  where: string
  why: string
}

interface ReportProps {
  title: string
  summary: string
  troubles: readonly Trouble[]
  onClose: () => void
}

/** What came of reading some files, and what was left out. */
export function Report({ title, summary, troubles, onClose }: ReportProps): ReactElement {
  const { t } = useTranslation()
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{summary}</p>
      <ul className="report">
        {troubles.slice(0, MOST_SHOWN).map(({ where, why }, index) => (
          <li key={index}>
            <b>{where}</b> {why}
          </li>
        ))}
        {troubles.length > MOST_SHOWN && <li>{t('andMore', { more: troubles.length - MOST_SHOWN })}</li>}
      </ul>
      <div className="dialog-actions">
        <Button look="go" onClick={onClose}>
          {t('ok')}
        </Button>
      </div>
    </Dialog>
  )
}
