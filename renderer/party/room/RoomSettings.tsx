import { SlidersHorizontal } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { gameOf } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { preloadable } from '../../ui/preloadable'
import { useParty } from '../context'

export const RoomSettingsDialog = preloadable(() => import('./RoomSettingsDialog'))

export function RoomSettingsButton({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  const { settings, packs } = room
  const own = gameOf(useParty().catalog, settings.play)?.describe(t, settings[settings.play], packs)
  const parts = own ?? [t('cup.name'), t('cup.rounds', { count: settings.cup.length })]
  const brief = [...parts, ...(settings.strict ? [t('room.strict')] : [])].join(' · ')
  return (
    <DialogButton
      className="lobby-settings"
      icon={SlidersHorizontal}
      label={`${t('room.settings')}: ${brief}`}
      dialog={(close) => <RoomSettingsDialog room={room} onClose={close} />}
    >
      {brief}
    </DialogButton>
  )
}
