import { Armchair, Check, Play, Undo2 } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { contestantsOf, playersMissing } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { Button } from '../../ui/controls/Button'
import { useJustChanged } from '../../ui/controls/useJustChanged'
import { Confirm, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'

function useHoldUp(room: RoomView): string {
  const { t } = useTranslation()
  const { catalog, you } = useParty()
  const missing = playersMissing(catalog, room.settings, room.players)
  const unready = contestantsOf(catalog, room.settings, room.players).filter(
    (player) => !player.ready && player.id !== room.leaderId && !(room.canLead && player.id === you.id),
  )
  if (missing > 0) return t('room.needMore', { count: missing })
  if (room.number !== null && !room.canLead) return t('class.waiting')
  if (room.startRefusal === 'noWords') return t('refusals.noWords')
  if (room.startRefusal === 'notAllReady')
    return t('room.waitingFor', { names: unready.map((player) => player.name).join(', ') })
  if (room.canLead) return t('room.allReady')
  if (room.leaderId === null) return t('class.waiting')
  return t('room.waitingForLeader', { name: room.players.find((player) => player.id === room.leaderId)?.name })
}

interface StartControlProps {
  room: RoomView
  /** Replaces "Start game", "Start anyway" and "I'm ready". */
  label?: string
  children?: ReactNode
}

/** The leader's Start or anyone else's Ready, and what the room is waiting for. */
export function StartControl({ room, label, children }: StartControlProps): ReactElement {
  const { t } = useTranslation()
  const { you, send } = useParty()
  const holdUp = useHoldUp(room)
  const { ready, out } = room.players.find((player) => player.id === you.id) ?? {}
  const start = (anyway: boolean): void => void send('start', { howTo: true, anyway })
  const startFace = { className: 'grow', icon: Play }
  const anywayWords = { title: t('room.anywayTitle'), text: t('room.anywayText'), action: t('room.anyway') }
  const hasJustToggled = useJustChanged(ready)
  return (
    <div className={hasJustToggled ? 'start-control untouchable' : 'start-control'}>
      <p className="quiet one-line" role="status">
        {holdUp}
      </p>
      <div className="row">
        {children}
        {!room.canLead && room.number === null && ready === false && !out && room.inLobby && (
          <Button icon={Armchair} label={t('room.sitOut')} onClick={() => void send('sit out', { out: true })} />
        )}
        {out && room.number === null && (
          <Button className="grow" icon={Undo2} onClick={() => void send('ready', { ready: true })}>
            {t('room.backIn')}
          </Button>
        )}
        {room.canLead && room.startRefusal === 'notAllReady' && (
          <DialogButton
            {...startFace}
            dialog={(close) => <Confirm {...anywayWords} onConfirm={() => start(true)} onClose={close} />}
          >
            {label ?? t('room.anyway')}
          </DialogButton>
        )}
        {room.canLead && room.startRefusal !== 'notAllReady' && (
          <Button look="go" {...startFace} disabled={room.startRefusal !== null} onClick={() => start(false)}>
            {label ?? t('room.start')}
          </Button>
        )}
        {!room.canLead && room.number === null && ready !== undefined && !out && (
          <Button
            look={ready ? 'plain' : 'go'}
            className="grow"
            icon={ready ? undefined : Check}
            onClick={() => void send('ready', { ready: !ready })}
          >
            {ready ? t('room.cancelReady') : (label ?? t('room.imReady'))}
          </Button>
        )}
      </div>
    </div>
  )
}
