import { lazy, Suspense, type ReactElement } from 'react'
import type { AppDialog } from '../../../shared/protocol/owner'
import { useOwnerEvent } from '../../platform/query'
import { showAppDialog, useAppDialog } from '../../settings/settings'
import { OwnerSettings } from './OwnerSettings'
import { SettingsDialog } from '../../settings/SettingsDialog'

const AboutDialog = lazy(() => import('./AboutDialog'))
const DataDialog = lazy(() => import('./DataDialog'))
const DiagnosticsDialog = lazy(() => import('./DiagnosticsDialog'))
const DeletedDialog = lazy(() => import('./DeletedDialog'))

const close = (): void => showAppDialog(null)

export function AppDialogs({ isHome }: { isHome: boolean }): ReactElement {
  useOwnerEvent((event) => {
    const [topic, dialog] = event.split('.')
    if (topic === 'show') showAppDialog(dialog as AppDialog)
  })
  const shown = useAppDialog()
  return (
    <Suspense>
      {shown === 'settings' && (
        <SettingsDialog onClose={close}>
          <OwnerSettings />
        </SettingsDialog>
      )}
      {shown === 'data' && <DataDialog mayRestore={isHome} onClose={close} />}
      {shown === 'deleted' && <DeletedDialog onClose={close} />}
      {shown === 'about' && <AboutDialog onClose={close} />}
      {shown === 'diagnostics' && <DiagnosticsDialog onClose={close} />}
    </Suspense>
  )
}
