import { SlidersHorizontal } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { SettingsForm } from '../../games/holymoly/SettingsForm'
import { settingsInBrief } from '../../games/holymoly/wording'
import { Dialog } from '../../ui/Dialog'
import { DialogButton } from '../../ui/DialogButton'
import { Switch } from '../../ui/fields'
import { PacksButton } from '../words/PacksButton'
import { useParty } from './context'

function RoomSettings({ room, onClose }: { room: RoomView; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send, visit } = useParty()
  const { settings, canLead, packs, players } = room
  const computers = players.filter(({ computer }) => computer).length
  return (
    <Dialog isWide title={t('room.settings')} onClose={onClose}>
      {!canLead && <p className="quiet">{t('room.leaderOnly')}</p>}
      <SettingsForm
        settings={settings.holymoly}
        packs={packs}
        company={computers === 0 ? 'people' : players.length - computers === 1 ? 'computers' : 'both'}
        packsButton={visit.hosting && <PacksButton />}
        disabled={!canLead}
        onChange={(holymoly) => void send('settings', { holymoly })}
      >
        <Switch
          label={t('room.private')}
          hint={t('room.privateHint')}
          value={settings.private}
          disabled={!canLead}
          onChange={(isOn) => void send('settings', { private: isOn })}
        />
        <Switch
          label={t('room.strict')}
          hint={t('room.strictHint')}
          value={settings.strict}
          disabled={!canLead}
          onChange={(strict) => void send('settings', { strict })}
        />
      </SettingsForm>
    </Dialog>
  )
}

export function RoomSettingsButton({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  const brief = [
    ...settingsInBrief(t, room.settings.holymoly, room.packs),
    ...(room.settings.strict ? [t('room.strict')] : []),
  ].join(' · ')
  return (
    <DialogButton
      className="lobby-settings"
      icon={SlidersHorizontal}
      label={`${t('room.settings')}: ${brief}`}
      dialog={(close) => <RoomSettings room={room} onClose={close} />}
    >
      {brief}
    </DialogButton>
  )
}
