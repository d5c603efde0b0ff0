import { ShieldAlert, VenetianMask } from 'lucide-react'
import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import { play } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { useParty } from '../context'

const PrivateDialog = lazy(() => import('./PrivateDialog'))

/** How many had been held back when the teacher last looked. It outlasts a visit to a room. */
const useSeen = create<{ partyId?: string | undefined; held: number }>(() => ({ held: 0 }))

/** It tells of what was held back by a count alone, since this screen may be on the projector. */
export function PrivateButton({ isBrief = false }: { isBrief?: boolean }): ReactElement | null {
  const { t } = useTranslation()
  const { overview, visit } = useParty()
  const [isOpen, setOpen] = useState(false)
  const [{ held = 0 } = {}, partyId] = [overview ?? undefined, visit.hosting?.id]
  const count = held - useSeen((seen) => (seen.partyId === partyId ? seen.held : 0))
  useEffect(() => {
    if (count > 0) play('refused')
  }, [count])
  useEffect(() => {
    if (isOpen) useSeen.setState({ partyId, held })
  }, [isOpen, partyId, held])
  if (!overview?.class) return null
  return (
    <>
      <span className="unseen" role="status">
        {count > 0 && t('private.held', { count })}
      </span>
      <Button
        look={count > 0 ? 'danger' : 'bare'}
        icon={count > 0 ? ShieldAlert : VenetianMask}
        label={t('private.title')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {count > 0 ? t('private.held', { count }) : !isBrief && t('private.title')}
      </Button>
      <Suspense>{isOpen && <PrivateDialog rooms={overview.class.rooms} onClose={() => setOpen(false)} />}</Suspense>
    </>
  )
}
