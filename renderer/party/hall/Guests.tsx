import { Armchair, ShieldUser } from 'lucide-react'
import { lazy, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { Banner } from '../../ui/notices/Banner'
import { useParty } from '../context'

const GuestsDialog = lazy(() => import('./GuestsDialog'))

/** The owner's way to everyone at the party. It is nothing on any other screen. */
export function GuestsButton({ look }: { look?: 'bare' }): ReactElement | null {
  const { t } = useTranslation()
  const { overview, visit } = useParty()
  if (!overview || visit.practice) return null
  return (
    <DialogButton look={look} icon={ShieldUser} dialog={(close) => <GuestsDialog onClose={close} />}>
      {t('guests.button', { guests: overview.guests.filter(({ connected }) => connected).length })}
    </DialogButton>
  )
}

/** Asks the owner, wherever they are, about someone who says that an empty seat is theirs. */
export function SeatClaim(): ReactElement | null {
  const { t } = useTranslation()
  const { overview, send } = useParty()
  const claimant = overview?.guests.find(({ claims }) => claims !== null)
  if (!claimant) return null
  const answer = (action: 'give seat' | 'refuse seat'): void => void send('manage', { guestId: claimant.id, action })
  return (
    <Banner icon={Armchair} text={t('guests.claim', { name: claimant.claims })} isFloating>
      <Button onClick={() => answer('give seat')}>{t('guests.giveSeat')}</Button>
      <Button look="bare" onClick={() => answer('refuse seat')}>
        {t('guests.refuseSeat')}
      </Button>
    </Banner>
  )
}
