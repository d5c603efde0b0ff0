import { History } from 'lucide-react'
import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useHiding, useMatch, useParty } from '../context'
import { Awards } from '../show/Awards'

const CupResult = lazy(() => import('../cup/CupResult'))

export const hasResult = ({ cup, game }: RoomView): boolean => (cup ?? game) !== null

/** How the room's last game ended. It is celebrated only `isLive`. */
export function RoomResult({ room, isLive }: { room: RoomView; isLive: boolean }): ReactElement {
  const { cup } = room
  const { you, link } = useParty()
  const [youId, match, onHide] = [you.id, useMatch(room), useHiding(room)]
  const awards = <Awards awards={room.awards} />
  return (
    <Suspense>
      {cup && <CupResult rounds={cup.played} ending={cup.ending} {...{ youId, isLive, awards }} />}
      {!cup && match && (
        <match.face.Result
          key={match.view.id}
          view={match.view}
          streams={match.streams}
          loadPicture={link.loadPicture}
          {...{ youId, isLive, awards, onHide }}
        />
      )}
    </Suspense>
  )
}

/** The leader may take the room to the lobby before someone has saved their pictures. */
export function LastResultButton({ room }: { room: RoomView }): ReactElement | null {
  const title = useTranslation().t('room.lastResult')
  if (!hasResult(room)) return null
  return (
    <DialogButton
      look="bare"
      icon={History}
      label={title}
      dialog={(close) => (
        <Dialog isWide title={title} onClose={close}>
          <RoomResult room={room} isLive={false} />
        </Dialog>
      )}
    />
  )
}
