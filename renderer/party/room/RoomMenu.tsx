import { DoorOpen, Menu, QrCode, Square } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { SettingsButton } from '../../settings/SettingsButtons'
import { Avatar } from '../../ui/art/Avatar'
import { Button } from '../../ui/controls/Button'
import { Confirm, Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { ExitButton } from '../hall/ExitButton'
import { GuestsButton } from '../hall/Guests'
import { InviteDialog } from '../hall/Invite'
import { TvButton } from '../show/TvButton'
import { EveningButton } from './EveningButton'
import { RemoveButton } from './Players'
import { RoomHelpButton } from './RoomHelp'
import './RoomMenu.css'

function LeaveButton({ losesSeat }: { losesSeat: boolean }): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const leave = (): void => void send('leave room', {})
  const face = { icon: DoorOpen, children: t('room.leave') }
  if (!losesSeat) return <Button {...face} onClick={leave} />
  const words = { title: t('room.leaveTitle'), text: t('room.leaveText'), action: t('room.leave') }
  return <DialogButton {...face} dialog={(close) => <Confirm {...words} onConfirm={leave} onClose={close} />} />
}

function RoomMenu({ room, onClose }: { room: RoomView; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { you, send, visit } = useParty()
  const isInGame = room.playing
  const isSeated = room.players.some(({ id, seated }) => id === you.id && seated)
  const stopWords = {
    title: t('room.stopTitle'),
    text: t(room.cup ? 'cup.stopText' : 'room.stopText'),
    action: t('room.stop'),
  }
  return (
    <Dialog title={t('room.menu')} onClose={onClose}>
      <div className="menu-buttons">
        <RoomHelpButton room={room} />
        {!visit.practice && (
          <DialogButton icon={QrCode} dialog={(close) => <InviteDialog code={room.code} onClose={close} />}>
            {t('invite.title')}
          </DialogButton>
        )}
        <GuestsButton />
        <TvButton />
        <EveningButton />
        <SettingsButton isNamed />
        {!visit.practice && <LeaveButton losesSeat={isInGame && isSeated} />}
        {isInGame && room.canLead && (
          <DialogButton
            look="danger"
            icon={Square}
            dialog={(close) => <Confirm {...stopWords} onConfirm={() => void send('stop', {})} onClose={close} />}
          >
            {t('room.stop')}
          </DialogButton>
        )}
        <ExitButton look="danger" />
      </div>
      {isInGame && room.canLead && (
        <ul className="menu-players" aria-label={t('room.players')}>
          {room.players
            .filter((player) => player.id !== you.id)
            .map((player) => (
              <li key={player.id} className="row">
                <Avatar of={player} mood={player.away ? 'sleepy' : 'boo'} />
                <span className="grow one-line">{player.name}</span>
                {player.away && <span className="tag warn">{t('room.away')}</span>}
                {!player.seated && <span className="tag">{t('room.nextGame')}</span>}
                <RemoveButton player={player} asks />
              </li>
            ))}
        </ul>
      )}
    </Dialog>
  )
}

export function RoomMenuButton({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  return (
    <DialogButton
      look="bare"
      icon={Menu}
      label={t('room.menu')}
      dialog={(close) => <RoomMenu room={room} onClose={close} />}
    />
  )
}
