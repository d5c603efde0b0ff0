import { Gavel } from 'lucide-react'
import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'

const CallsPanel = lazy(() => import('./CallsPanel'))

/** The leader's say over a match. It lights up while there are guesses that could be counted. */
export function RefereeButton({ room: { calls, players, playing } }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const hasGuesses = (calls?.guesses?.length ?? 0) > 0
  if (!calls || !(playing || hasGuesses)) return null
  return (
    <DialogButton
      look="bare"
      className={hasGuesses ? 'referee-due' : ''}
      icon={Gavel}
      label={t('referee.title')}
      dialog={(close) => (
        <Dialog title={t('referee.title')} onClose={close}>
          <Suspense>
            <CallsPanel {...{ calls, players }} onCalled={close} />
          </Suspense>
        </Dialog>
      )}
    />
  )
}
