import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import type { SaveName } from '../../../shared/solo/saves'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/controls/Button'
import { Dialog } from '../../ui/dialogs/Dialog'
import { continueLatest, SaveSummary } from './unfinished'

interface StaleNoticeProps {
  save: SaveName
  onContinue: (newer: Run) => void
  onLeave: () => void
}

/** Stops a screen whose game has gone on elsewhere, and offers what the save holds now. */
export function StaleNotice({ save, onContinue, onLeave }: StaleNoticeProps): ReactElement | null {
  const { t } = useTranslation()
  const newer = useOwnerQuery('saves.get', save)
  if (newer === undefined) return null

  return (
    <Dialog isForm title={t('solo.stale.title')} onClose={onLeave}>
      <p>{t(newer?.ok ? 'solo.stale.newer' : 'solo.stale.ended')}</p>
      {newer?.ok && <SaveSummary save={newer} />}
      <div className="dialog-actions">
        <Button onClick={onLeave}>{t('solo.menu')}</Button>
        {newer?.ok && (
          <Button look="go" data-autofocus onClick={() => continueLatest(save, onContinue, onLeave)}>
            {t('solo.stale.action')}
          </Button>
        )}
      </div>
    </Dialog>
  )
}
