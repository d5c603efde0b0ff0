import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { callOwner } from '../../platform/owner'
import { useOwnerEvent } from '../../platform/query'
import { Dialog } from '../../ui/dialogs/Dialog'
import './AboutDialog.css'

/** Copies them, and shows what was copied. */
export default function DiagnosticsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const [{ text, isCopied }, setReport] = useState({ text: '', isCopied: true })
  const [askings, setAskings] = useState(1)
  useOwnerEvent((event) => event === 'show.diagnostics' && setAskings(askings + 1))
  useEffect(() => {
    async function copy(): Promise<void> {
      const report = await callOwner('diagnostics.copy', null)
      setReport(report)
      if (report.isCopied) return
      await navigator.clipboard.writeText(report.text)
      setReport({ ...report, isCopied: true })
    }
    copy().catch(console.warn)
  }, [askings])
  return (
    <Dialog isWide title={t('diagnostics.title')} onClose={onClose}>
      <p role="status">{text && t(isCopied ? 'diagnostics.copied' : 'diagnostics.select')}</p>
      <p className="quiet">{t('diagnostics.text')}</p>
      <pre className="about-notices" lang="en" tabIndex={0}>
        {text}
      </pre>
    </Dialog>
  )
}
