import { Armchair } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { useParty } from './context'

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
