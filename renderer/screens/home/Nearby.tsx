import { PartyPopper } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { OwnerOutput } from '../../../shared/protocol/owner'
import { callOwner } from '../../platform/owner'
import { BigChoice } from '../../ui/controls/BigChoice'

const ASK_EVERY_MS = 1000

/** The parties that other apps on this network announce. */
export function Nearby({ onJoin }: { onJoin: (address: string) => void }): ReactElement {
  const { t } = useTranslation()
  const [parties, setParties] = useState<OwnerOutput<'party.nearby'>>([])
  useEffect(() => {
    const ask = (): void => void callOwner('party.nearby', null).then(setParties, console.error)
    const timer = setInterval(ask, ASK_EVERY_MS)
    ask()
    return () => clearInterval(timer)
  }, [])
  return (
    <section className="stack" aria-label={t('join.nearby')}>
      {parties.length === 0 && <p className="quiet">{t('join.looking')}</p>}
      {parties.map(({ name, address, isSameVersion }) => (
        <BigChoice
          key={address}
          icon={PartyPopper}
          title={name ? t('join.partyOf', { name }) : t('join.party')}
          text={isSameVersion ? address : t('join.otherVersion', { address })}
          onClick={() => onJoin(address)}
        />
      ))}
    </section>
  )
}
