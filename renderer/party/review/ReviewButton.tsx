import { Eye } from 'lucide-react'
import { lazy, Suspense, useEffect, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { play } from '../../stage/sound'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'

const ReviewDialog = lazy(() => import('./ReviewDialog'))

/** The teacher's way to what pupils have made, in one room or in all. Nobody else has one. */
export function ReviewButton({ code }: { code?: string }): ReactElement | null {
  const { t } = useTranslation()
  const all = useParty().overview?.class?.rooms ?? []
  const rooms = all.filter((room) => room.review && room.code === (code ?? room.code))
  const count = rooms.filter(({ review }) => review === 'due').length
  const [isDue, isBrief] = [count > 0, code !== undefined]
  useEffect(() => {
    if (isDue) play('arrive')
  }, [isDue])
  if (rooms.length === 0) return null
  return (
    <DialogButton
      look={isDue ? 'go' : 'bare'}
      icon={Eye}
      label={isBrief ? t('review.check') : undefined}
      dialog={(close) => (
        <Suspense>
          <ReviewDialog rooms={rooms} onClose={close} />
        </Suspense>
      )}
    >
      {isDue && code === undefined ? t('review.due', { count }) : (isDue || !isBrief) && t('review.check')}
    </DialogButton>
  )
}
