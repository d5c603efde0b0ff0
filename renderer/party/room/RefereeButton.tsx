import { Gavel } from 'lucide-react'
import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { closeDialogs, Dialog, DialogButton } from '../../ui/dialogs/Dialog'

const CallsPanel = lazy(() => import('../class/CallsPanel'))

/** The leader's say over a match. It lights up while there are guesses that could be counted. */
export function RefereeButton({
  room: { calls, players, playing, hasTv },
  isNamed,
}: {
  room: RoomView
  isNamed?: boolean
}): ReactElement | null {
  const { t } = useTranslation()
  const hasGuesses = (calls?.guesses?.length ?? 0) > 0
  if (!calls || !(playing || hasGuesses)) return null
  return (
    <DialogButton
      icon={Gavel}
      {...(isNamed
        ? { children: t('referee.title') }
        : {
            look: 'bare',
            label: t('referee.title'),
            className: hasGuesses ? 'referee-due' : hasTv ? 'referee-spare' : '',
          })}
      dialog={(close) => (
        <Dialog title={t('referee.title')} onClose={close}>
          <Suspense>
            <CallsPanel {...{ calls, players }} onCalled={isNamed ? closeDialogs : close} />
          </Suspense>
        </Dialog>
      )}
    />
  )
}
