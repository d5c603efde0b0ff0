import { Check, Play } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { contestantsOf, playersMissing } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { Button } from '../../ui/controls/Button'
import { useJustChanged } from '../../ui/controls/useJustChanged'
import { useParty } from '../context'

function useHoldUp(room: RoomView): string {
  const { t } = useTranslation()
  const { catalog } = useParty()
  const missing = playersMissing(catalog, room.settings, room.players)
  const unready = contestantsOf(catalog, room.settings, room.players).filter(
    (player) => !player.ready && player.id !== room.leaderId,
  )
  if (missing > 0) return t('room.needMore', { count: missing })
  if (room.number !== null && !room.canLead) return t('class.waiting')
  if (room.startRefusal === 'noWords') return t('refusals.noWords')
  if (room.number === null && unready.length > 0)
    return t('room.waitingFor', { names: unready.map((player) => player.name).join(', ') })
  if (room.canLead) return t('room.allReady')
  return t('room.waitingForLeader', { name: room.players.find((player) => player.id === room.leaderId)?.name })
}

interface StartControlProps {
  room: RoomView
  /** Replaces both "Start game" and "I'm ready". */
  label?: string
  children?: ReactNode
}

/** The leader's Start or anyone else's Ready, and what the room is waiting for. */
export function StartControl({ room, label, children }: StartControlProps): ReactElement {
  const { t } = useTranslation()
  const { you, send } = useParty()
  const holdUp = useHoldUp(room)
  const ready = room.players.find((player) => player.id === you.id)?.ready
  const hasJustToggled = useJustChanged(ready)
  return (
    <div className={hasJustToggled ? 'start-control untouchable' : 'start-control'}>
      <p className="quiet one-line" role="status">
        {holdUp}
      </p>
      <div className="row">
        {children}
        {room.canLead && (
          <Button
            look="go"
            className="grow"
            icon={Play}
            disabled={room.startRefusal !== null}
            onClick={() => void send('start', { howTo: true })}
          >
            {label ?? t('room.start')}
          </Button>
        )}
        {!room.canLead && room.number === null && ready !== undefined && (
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
