import { ChevronLeft, Lock, QrCode } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { bookingsOf, seatsFor } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { textOf } from '../../i18n'
import { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { StudyButton } from '../class/StudyButton'
import { inviteCode, mayLeave, roomName, useParty } from '../context'
import { GuestsButton } from '../hall/Guests'
import { Invite, InviteDialog } from '../hall/Invite'
import { TonightButton } from '../hall/Tonight'
import { ReactButton } from '../show/ReactButton'
import { TvButton } from '../show/TvButton'
import { Chat } from './Chat'
import { AddComputerButton, Players } from './Players'
import { RoomHelpButton } from './RoomHelp'
import { RoomMenuButton } from './RoomMenu'
import { LastResultButton } from './RoomResult'
import { RoomSettingsButton } from './RoomSettings'
import { Shelf } from './Shelf'
import { StartControl } from './StartControl'
import './room.css'

export function LobbyScreen({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  const { you, send, visit, catalog } = useParty()
  const leader = room.players.find((player) => player.id === room.leaderId)
  const { most } = seatsFor(catalog, room.settings)
  return (
    <main className={`screen lobby ${visit.practice ? 'lobby-alone' : you.tv ? 'lobby-tv' : ''}`}>
      <header className="top-bar">
        {mayLeave(room, you) && (
          <Button
            look="bare"
            icon={ChevronLeft}
            label={t('room.leave')}
            onClick={visit.practice ? visit.onExit : () => void send('leave room', {})}
          />
        )}
        {room.settings.private && <Lock aria-label={t('room.private')} />}
        <h1 className="grow one-line">{roomName(t, room.number, leader?.name)}</h1>
        <LastResultButton room={room} />
        <TvButton look="bare" />
        <GuestsButton look="bare" />
        <RoomHelpButton isInBar room={room} />
        <RoomMenuButton room={room} />
      </header>
      {!visit.practice && <Invite code={inviteCode(room)} className="lobby-invite" />}
      {!visit.practice && room.number === null && <Shelf room={room} />}
      <section className="lobby-table card stack">
        <div className="top-bar">
          <h2 className="grow">
            {t('room.players')} {Math.min(most, room.players.length)}/{most}
            {room.players.length > most && ` +${room.players.length - most}`}
          </h2>
          <TonightButton table={room.table} youId={you.id} />
          <AddComputerButton room={room} />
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
        {room.players.some(({ computer }) => computer) && (
          <p className="lobby-note quiet">
            {[
              ...new Set(
                bookingsOf(catalog, room.settings).map(({ game }) => textOf(t, `${game.spec.id}.computersNote`)),
              ),
            ].join(' ')}
          </p>
        )}
        <StudyButton room={room} />
        <RoomSettingsButton room={room} />
        <StartControl room={room} />
      </section>
      {!you.tv && !visit.practice && (
        <Chat>
          <ReactButton room={room} />
        </Chat>
      )}
    </main>
  )
}
