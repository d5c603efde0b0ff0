import { LifeBuoy } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { callOwner } from '../../platform/owner'
import { Choice } from '../../ui/controls/fields'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'

/** Long enough for a phone to come out of a pocket. */
const PATIENCE_MS = 30_000
const CHECKS = ['wifi', 'firewall', 'guestNetwork'] as const

function HelpDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { inviteUrl, hosting } = useParty().visit
  const addresses = hosting?.addresses ?? []
  return (
    <Dialog title={t('invite.help')} onClose={onClose}>
      <ol className="report">
        {CHECKS.map((check) => (
          <li key={check}>
            <b>{t(`invite.checks.${check}.title`)}</b> {t(`invite.checks.${check}.text`)}
          </li>
        ))}
      </ol>
      {addresses.length > 1 && (
        <div className="address-choice">
          <Choice
            label={t('invite.address')}
            hint={t('invite.addressHint')}
            options={addresses.map(({ address }) => address)}
            nameOf={(address) => `${address} (${addresses.find((each) => each.address === address)?.adapter ?? ''})`}
            value={new URL(inviteUrl).hostname}
            onChange={(address) => void callOwner('party.useAddress', { address })}
          />
        </div>
      )}
    </Dialog>
  )
}

/** For the owner: what to check when guests cannot get in. It speaks up if nobody has come for a while. */
export function JoinHelp(): ReactElement | null {
  const { t } = useTranslation()
  const { overview } = useParty()
  const [hasWaited, setWaited] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS)
    return () => clearTimeout(timer)
  }, [])
  if (!overview) return null
  const isWorried = hasWaited && overview.guests.length === 0
  return (
    <div className={isWorried ? 'join-help join-help-urgent' : 'join-help'} role="status">
      {isWorried && <p>{t('invite.nobodyYet')}</p>}
      <DialogButton look="bare" icon={LifeBuoy} dialog={(close) => <HelpDialog onClose={close} />}>
        {t('invite.help')}
      </DialogButton>
    </div>
  )
}
