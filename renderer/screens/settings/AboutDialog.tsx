import { Copy } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { version } from '../../../package.json'
import { showAppDialog } from '../../settings/settings'
import { Button } from '../../ui/controls/Button'
import { Dialog } from '../../ui/dialogs/Dialog'
import { Ghost } from '../../ui/art/Ghost'
import './AboutDialog.css'

export default function AboutDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const [notices, setNotices] = useState('')
  useEffect(() => {
    fetch('/notices.txt')
      .then((response) => response.text())
      .then(setNotices, console.error)
  }, [])
  return (
    <Dialog isWide title={t('about.title')} onClose={onClose}>
      <div className="about row">
        <Ghost mood="happy" />
        <div className="grow">
          <h3>
            {t('appName')} <span className="tag">{t('about.version', { version })}</span>
          </h3>
          <p>{t('about.text')}</p>
        </div>
        <Button icon={Copy} onClick={() => showAppDialog('diagnostics')}>
          {t('diagnostics.copy')}
        </Button>
      </div>
      <h3>{t('about.notices')}</h3>
      <pre className="about-notices" lang="en" tabIndex={0}>
        {notices}
      </pre>
    </Dialog>
  )
}
