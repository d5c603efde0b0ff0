import { Settings, Volume2, VolumeX } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { changeSettings, showAppDialog, useSettings } from './settings'
import { isOwner } from '../platform/owner'
import { Button } from '../ui/controls/Button'
import { DialogButton } from '../ui/dialogs/Dialog'
import { SettingsDialog } from './SettingsDialog'

/** As an icon in a top bar, or by name in a menu. */
export function SettingsButton({ isNamed = false }: { isNamed?: boolean }): ReactElement {
  const title = useTranslation().t('settings.title')
  const face = isNamed ? { children: title } : ({ look: 'bare', label: title } as const)
  if (isOwner)
    return <Button icon={Settings} aria-haspopup="dialog" onClick={() => showAppDialog('settings')} {...face} />
  return <DialogButton icon={Settings} dialog={(close) => <SettingsDialog onClose={close} />} {...face} />
}

export function MuteButton(): ReactElement {
  const { t } = useTranslation()
  const muted = useSettings((settings) => settings.muted)
  return (
    <Button
      look="bare"
      icon={muted ? VolumeX : Volume2}
      label={t(muted ? 'settings.unmute' : 'settings.mute')}
      onClick={() => changeSettings({ muted: !muted })}
    />
  )
}
