import { Bot, Check, ChevronsUpDown, Crown, Pencil, UserX } from 'lucide-react'
import { lazy, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { bookingsOf, contestantsOf, playersMissing, seatsFor } from '../../../shared/party/settings'
import type { PlayerView, RoomView } from '../../../shared/protocol/events'
import { STRENGTHS } from '../../../shared/solo/rules'
import { useLanguage } from '../../i18n'
import { withPress } from '../../stage/sound'
import { Avatar } from '../../ui/art/Avatar'
import { Button } from '../../ui/controls/Button'
import { Confirm, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import './Players.css'

const ProfileDialog = lazy(() => import('./ProfileDialog'))

interface SeatProps {
  player: PlayerView
  room: RoomView
}

export function AddComputerButton({ room }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const language = useLanguage()
  const { send, catalog } = useParty()
  if (!room.canLead || !bookingsOf(catalog, room.settings).some(({ game }) => game.spec.seatsComputers)) return null
  return (
    <Button
      look="bare"
      className="add-computer"
      icon={Bot}
      aria-label={t('room.addComputer')}
      disabled={room.players.length >= seatsFor(catalog, room.settings).most}
      onClick={() => void send('add computer', { language })}
    >
      {t('room.addComputer')}
    </Button>
  )
}

export function RemoveButton({
  player: { id, name, computer },
  asks = !computer,
}: {
  player: PlayerView
  asks?: boolean
}): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const remove = (): void => void send('remove', { playerId: id })
  const face = { look: 'bare', icon: UserX, label: t('room.removeNamed', { name }) } as const
  if (!asks) return <Button {...face} onClick={remove} />
  const words = { title: t('room.removeTitle', { name }), text: t('room.removeText'), action: t('room.remove') }
  return <DialogButton {...face} dialog={(close) => <Confirm {...words} onConfirm={remove} onClose={close} />} />
}

/** The leader presses it for the next strength. */
function StrengthTag({ player: { id, name, strength = 'normal' }, room }: SeatProps): ReactElement {
  const { t } = useTranslation()
  const { send } = useParty()
  const next = STRENGTHS[STRENGTHS.indexOf(strength) + 1] ?? STRENGTHS[0]
  return (
    <button
      type="button"
      className="seat-strength"
      aria-label={t('room.strengthOf', { name, strength: t(`room.strengths.${strength}`) })}
      disabled={!room.canLead}
      onClick={withPress(() => void send('strength', { playerId: id, strength: next }))}
    >
      <span className="tag">
        <Bot aria-hidden />
        {t(`room.strengths.${strength}`)}
        {room.canLead && <ChevronsUpDown aria-hidden />}
      </span>
    </button>
  )
}

function Status({ player, room }: SeatProps): ReactElement | null {
  const { t } = useTranslation()
  const { catalog } = useParty()
  if (player.out) return <span className="tag seat-waiting">{t('room.sittingOut')}</span>
  if (player.away) return <span className="tag warn">{t('room.away')}</span>
  if (player.computer && bookingsOf(catalog, room.settings).some(({ game }) => game.spec.hasStrengths))
    return <StrengthTag {...{ player, room }} />
  if (player.computer)
    return (
      <span className="tag">
        <Bot aria-hidden />
        {t('room.ready')}
      </span>
    )
  if (room.number !== null) return null
  const isLeader = player.id === room.leaderId
  if (!isLeader && !player.ready) return <span className="tag seat-waiting">{t('room.notReady')}</span>
  return (
    <span className={`tag ${isLeader ? '' : 'good'}`}>
      {isLeader ? <Crown aria-hidden /> : <Check aria-hidden />}
      {t(isLeader ? 'room.leader' : 'room.ready')}
    </span>
  )
}

const SEATS_ALWAYS_SHOWN = 6

export function Players({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  const { you, catalog } = useParty()
  const missing = playersMissing(catalog, room.settings, room.players)
  const contestants = contestantsOf(catalog, room.settings, room.players)
  return (
    <ul
      className={`seats ${room.players.length > SEATS_ALWAYS_SHOWN ? 'seats-many' : ''} ${room.players.length > 2 * SEATS_ALWAYS_SHOWN ? 'seats-crowd' : ''}`}
      aria-label={t('room.players')}
      tabIndex={0}
    >
      {room.players.map((player) => (
        <li
          key={player.id}
          className={`seat ${player.id === you.id ? 'seat-yours' : ''}`}
          data-state={
            contestants.includes(player) ? (player.ready || player.id === room.leaderId) && 'ready' : 'audience'
          }
        >
          <Avatar of={player} mood={player.away || player.out ? 'sleepy' : player.ready ? 'happy' : 'boo'} />
          <span className="seat-name display one-line">{player.name}</span>
          <Status player={player} room={room} />
          {!contestants.includes(player) && !player.out && <small>{t('room.audience')}</small>}
          {player.id === you.id ? (
            <DialogButton
              look="bare"
              className="seat-edit"
              icon={Pencil}
              label={t('room.edit')}
              dialog={(close) => <ProfileDialog room={room} onClose={close} />}
            />
          ) : (
            room.canLead && <RemoveButton player={player} />
          )}
        </li>
      ))}
      {Array.from({ length: SEATS_ALWAYS_SHOWN - room.players.length }, (_, index) => (
        <li key={index} className={`seat seat-empty ${index < missing ? '' : 'seat-spare'}`}>
          <span className="quiet">{t('room.emptySeat')}</span>
        </li>
      ))}
    </ul>
  )
}
