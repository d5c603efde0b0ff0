import { ArchiveRestore, Download, FolderOpen } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { BACKUP_EXTENSION, MAX_BACKUP_BYTES } from '../../../shared/formats/backup'
import { dayOf } from '../../../shared/solo/daily'
import { useLanguage } from '../../i18n'
import { checkBackup, makeBackup } from '../../platform/backup'
import { forThisWindow, RESTORED_KEY } from '../../platform/memory'
import { callOwner } from '../../platform/owner'
import { useOwnerEvent } from '../../platform/query'
import { Button } from '../../ui/controls/Button'
import { download } from '../../ui/controls/download'
import { FileButton } from '../../ui/controls/FileButton'
import { Confirm, Dialog } from '../../ui/dialogs/Dialog'

export default function DataDialog({
  mayRestore,
  onClose,
}: {
  mayRestore: boolean
  onClose: () => void
}): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [status, setStatus] = useState({ text: '', isBusy: false, isError: false })
  const [doneBytes, setDoneBytes] = useState(0)
  const [madeAt, setMadeAt] = useState<string | null>(null)
  useEffect(() => () => void callOwner('backup.discard', null), [])
  useOwnerEvent(
    (event) => event === 'file.saved' && setStatus({ text: t('data.saved'), isBusy: false, isError: false }),
  )

  /** A task gives what went wrong, if anything did. */
  function work(text: string, task: () => Promise<string | undefined>): void {
    if (status.isBusy) return
    setDoneBytes(0)
    setStatus({ text, isBusy: true, isError: false })
    void task()
      .catch((error: unknown) => t('data.failed', { cause: (error as Error).message }))
      .then((fault = '') => setStatus({ text: fault, isBusy: false, isError: true }))
  }

  async function backUp(): Promise<undefined> {
    const backup = await makeBackup(setDoneBytes)
    download(backup, `backup-${dayOf(new Date())}${BACKUP_EXTENSION}`, 'application/octet-stream')
  }

  async function check(file: File): Promise<string | undefined> {
    const finding = await checkBackup(file, setDoneBytes)
    if ('fault' in finding)
      return `${t(`data.faults.${finding.fault}`, { gigabytes: MAX_BACKUP_BYTES / 1e9 })} ${t('data.unchanged')}`
    setMadeAt(new Date(finding.madeAt).toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' }))
    return undefined
  }

  async function restore(): Promise<undefined> {
    await callOwner('backup.restore', null)
    forThisWindow.set(RESTORED_KEY, '')
    location.reload()
  }

  return (
    <Dialog title={t('data.title')} isForm onClose={onClose}>
      <p>{t('data.text')}</p>
      <Button look="go" icon={Download} aria-disabled={status.isBusy} onClick={() => work(t('data.packing'), backUp)}>
        {t('data.backUp')}
      </Button>
      <FileButton
        icon={ArchiveRestore}
        accept={BACKUP_EXTENSION}
        disabled={!mayRestore}
        aria-disabled={status.isBusy}
        onFiles={([file]) => work(t('data.checking'), () => check(file))}
      >
        {t('data.restore')}
      </FileButton>
      {!mayRestore && <p className="quiet">{t('data.onlyAtHome')}</p>}
      <Button icon={FolderOpen} onClick={() => void callOwner('folder.show', null)}>
        {t('data.folder')}
      </Button>
      <p className={status.isError ? 'error' : 'quiet'} role="status">
        {status.text} {status.isBusy && doneBytes > 1e6 && <span aria-hidden>{Math.round(doneBytes / 1e6)} MB</span>}
      </p>
      {madeAt !== null && (
        <Confirm
          title={t('data.confirm.title')}
          text={t('data.confirm.text', { madeAt })}
          action={t('data.confirm.action')}
          onConfirm={() => work(t('data.restoring'), restore)}
          onClose={() => setMadeAt(null)}
        />
      )}
    </Dialog>
  )
}
