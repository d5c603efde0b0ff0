import { Menu } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { preloadable } from '../../ui/preloadable'

export const RoomMenuDialog = preloadable(() => import('./RoomMenuDialog'))

export function RoomMenuButton({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  return (
    <DialogButton
      look="bare"
      icon={Menu}
      label={t('room.menu')}
      dialog={(close) => <RoomMenuDialog room={room} onClose={close} />}
    />
  )
}
