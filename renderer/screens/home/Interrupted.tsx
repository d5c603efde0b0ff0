import { Play } from 'lucide-react'
import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/controls/Button'
import '../friends/Newcomers.css'

/** Offers the party that a crash cut short. With none, its children have its place. */
export function Interrupted({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation()
  const party = useOwnerQuery('party.interrupted', null)
  const [cause, setCause] = useState<string | null>(null)
  if (!party) return <>{children}</>
  const resume = (): void =>
    void callOwner('party.resume', null).catch((error: unknown) => setCause((error as Error).message))
  return (
    <section className="newcomers card row" aria-label={t('host.interrupted')}>
      <p className="grow one-line" role="status">
        <span className="display">{t('host.interrupted')}</span>{' '}
        {cause === null ? party.names.join(', ') : t('host.failed', { cause })}
      </p>
      <Button look="go" icon={Play} onClick={resume}>
        {t('host.resume')}
      </Button>
      <Button look="bare" onClick={() => void callOwner('party.discard', null)}>
        {t('host.discard')}
      </Button>
    </section>
  )
}
