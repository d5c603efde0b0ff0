import { ChevronLeft, Lock, QrCode } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { HowToPlayButton } from '../../games/holymoly/HowToPlay'
import { Button } from '../../ui/Button'
import { DialogButton } from '../../ui/DialogButton'
import { Chat } from './Chat'
import { useParty } from './context'
import { Invite, InviteDialog } from './Invite'
import { Players } from './Players'
import { RoomMenuButton } from './RoomMenu'
import { RoomSettingsButton } from './RoomSettings'
import { StartControl } from './StartControl'
import './room.css'

export function LobbyScreen({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  const { you, send } = useParty()
  const leader = room.players.find((player) => player.id === room.leaderId)
  return (
    <main className={`screen lobby ${you.tv ? 'lobby-tv' : ''}`}>
      <header className="top-bar">
        <Button look="bare" icon={ChevronLeft} label={t('room.leave')} onClick={() => void send('leave room', {})} />
        {room.settings.private && <Lock aria-label={t('room.private')} />}
        <h1 className="grow one-line">{leader ? t('room.named', { name: leader.name }) : t('room.unnamed')}</h1>
        <HowToPlayButton isInBar preset={room.settings.holymoly.preset} />
        <RoomMenuButton room={room} />
      </header>
      <Invite code={room.code} className="lobby-invite" />
      <section className="lobby-table card stack">
        <div className="top-bar">
          <h2 className="grow">
            {t('room.players')} {room.players.length}/{room.capacity}
          </h2>
          <DialogButton
            look="bare"
            className="lobby-code"
            icon={QrCode}
            label={`${t('hall.code')} ${room.code}`}
            dialog={(close) => <InviteDialog code={room.code} onClose={close} />}
          >
            {room.code}
          </DialogButton>
        </div>
        <Players room={room} />
        <RoomSettingsButton room={room} />
        <StartControl room={room} />
      </section>
      {!you.tv && <Chat />}
    </main>
  )
}
