import { lazy, Suspense, type ReactElement } from 'react'
import { APP_DIALOGS } from '../../../shared/protocol/owner'
import { useOwnerEvent } from '../../platform/query'
import { showAppDialog, useAppDialog } from '../../settings/settings'
import { AboutDialog } from './AboutDialog'
import { DataDialog } from './DataDialog'
import { OwnerSettings } from './OwnerSettings'
import { SettingsDialog } from '../../settings/SettingsDialog'

const DeletedDialog = lazy(() => import('./DeletedDialog'))

const close = (): void => showAppDialog(null)

export function AppDialogs({ isHome }: { isHome: boolean }): ReactElement | null {
  useOwnerEvent((event) => {
    const chosen = APP_DIALOGS.find((dialog) => event === `show.${dialog}`)
    if (chosen) showAppDialog(chosen)
  })
  switch (useAppDialog()) {
    case 'settings':
      return (
        <SettingsDialog onClose={close}>
          <OwnerSettings />
        </SettingsDialog>
      )
    case 'data':
      return <DataDialog mayRestore={isHome} onClose={close} />
    case 'deleted':
      return (
        <Suspense>
          <DeletedDialog onClose={close} />
        </Suspense>
      )
    case 'about':
      return <AboutDialog onClose={close} />
    case null:
      return null
  }
}
