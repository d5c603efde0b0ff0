import { Armchair, DoorOpen, QrCode, Square, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlayerView, RoomView } from '../../../shared/protocol/events'
import { SettingsButton } from '../../settings/SettingsButtons'
import { Avatar } from '../../ui/art/Avatar'
import { Button } from '../../ui/controls/Button'
import { Select } from '../../ui/controls/fields'
import { Confirm, Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { mayLeave, useParty } from '../context'
import { ExitButton } from '../hall/ExitButton'
import { GuestsButton } from '../hall/Guests'
import { InviteDialog } from '../hall/Invite'
import { TvButton } from '../show/TvButton'
import { EveningButton } from './EveningButton'
import { RemoveButton } from './Players'
import { RefereeButton } from './RefereeButton'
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

/** What the leader may do about one player. */
function PlayerRow({ player, isInGame }: { player: PlayerView; isInGame: boolean }): ReactElement {
  const { t } = useTranslation()
  const { you, send } = useParty()
  const { id, name, away, seated, computer, out = false } = player
  return (
    <li className="row">
      <Avatar of={player} mood={away || out ? 'sleepy' : 'boo'} />
      <span className="grow one-line">{name}</span>
      {away && <span className="tag warn">{t('room.away')}</span>}
      {(out || !seated) && <span className="tag">{t(out ? 'room.sittingOut' : 'room.nextGame')}</span>}
      {!computer && (out || !isInGame) && (
        <Button
          look="bare"
          icon={out ? Undo2 : Armchair}
          label={t(out ? 'room.backInNamed' : 'room.sitOutNamed', { name })}
          onClick={() => void send('sit out', { out: !out, playerId: id })}
        />
      )}
      {id !== you.id && <RemoveButton player={player} asks />}
    </li>
  )
}

export default function RoomMenuDialog({ room, onClose }: { room: RoomView; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { you, send, visit, overview } = useParty()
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
        <RefereeButton isNamed room={room} />
        {isInGame && room.number === null && room.players.some(({ id, out }) => id === you.id && out) && (
          <Button icon={Undo2} onClick={() => void send('sit out', { out: false }).then(onClose)}>
            {t('room.backIn')}
          </Button>
        )}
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
        {!visit.practice && mayLeave(room, you) && <LeaveButton losesSeat={isInGame && isSeated} />}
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
      {overview && room.number === null && !visit.practice && (
        <Select
          label={t('room.leader')}
          options={['', ...room.players.flatMap(({ id, computer }) => (computer ? [] : id))]}
          nameOf={(id) => room.players.find((player) => player.id === id)?.name ?? t('room.noLeader')}
          value={room.leaderId ?? ''}
          onChange={(id) => void send('lead', { playerId: id || null })}
        />
      )}
      {room.canLead && !(visit.practice && !isInGame) && (
        <ul className="menu-players" aria-label={t('room.players')}>
          {room.players.map((player) => (
            <PlayerRow key={player.id} {...{ player, isInGame }} />
          ))}
        </ul>
      )}
    </Dialog>
  )
}
