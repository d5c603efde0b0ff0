import { History } from 'lucide-react'
import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { Dialog } from '../../ui/Dialog'
import { DialogButton } from '../../ui/DialogButton'
import { HolyMolyResult } from './HolyMolyResult'

const RaceResult = lazy(() => import('../race/RaceResult'))
const CupResult = lazy(() => import('../cup/CupResult'))

export const hasResult = ({ cup, race, match }: RoomView): boolean => (cup ?? race ?? match) !== null

/** How the room's last game ended. It is celebrated only `isLive`. */
export function RoomResult({ room: { match, race, cup }, isLive }: { room: RoomView; isLive: boolean }): ReactElement {
  const phase = match?.game.phase
  return (
    <Suspense>
      {cup && <CupResult rounds={cup.played} ending={cup.ending} isLive={isLive} />}
      {!cup && race && <RaceResult race={race} isLive={isLive} />}
      {!cup && phase?.name === 'over' && <HolyMolyResult result={phase.result} isLive={isLive} />}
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
