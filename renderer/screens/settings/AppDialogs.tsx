import { lazy, Suspense, type ReactElement } from 'react'
import { APP_DIALOGS } from '../../../shared/protocol/owner'
import { useOwnerEvent } from '../../platform/query'
import { showAppDialog, useAppDialog } from '../../settings/settings'
import { DataDialog } from './DataDialog'
import { OwnerSettings } from './OwnerSettings'
import { SettingsDialog } from '../../settings/SettingsDialog'

const AboutDialog = lazy(() => import('./AboutDialog'))
const DiagnosticsDialog = lazy(() => import('./DiagnosticsDialog'))
const DeletedDialog = lazy(() => import('./DeletedDialog'))

const close = (): void => showAppDialog(null)

export function AppDialogs({ isHome }: { isHome: boolean }): ReactElement {
  useOwnerEvent((event) => {
    const chosen = APP_DIALOGS.find((dialog) => event === `show.${dialog}`)
    if (chosen) showAppDialog(chosen)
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
