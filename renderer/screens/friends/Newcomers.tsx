import { UserPlus } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/controls/Button'
import { tell } from '../../ui/notices/NewsBar'
import './Newcomers.css'

const NAMES_SHOWN = 8

/** Offers the last party's players as friends, until they are added or turned down. */
export function Newcomers(): ReactElement | null {
  const { t } = useTranslation()
  const names = useOwnerQuery('friends.newcomers', null) ?? []
  if (names.length === 0) return null

  function answer(add: boolean): void {
    void callOwner('friends.welcome', { add })
    if (add) tell({ text: t('friends.added', { count: names.length }) })
  }

  return (
    <section className="newcomers card row" aria-label={t('friends.newcomers')}>
      <p className="grow one-line">
        <span className="display">{t('friends.newcomers')}</span> {names.slice(0, NAMES_SHOWN).join(', ')}
        {names.length > NAMES_SHOWN && '…'}
      </p>
      <Button icon={UserPlus} onClick={() => answer(true)}>
        {t('friends.welcome', { count: names.length })}
      </Button>
      <Button look="bare" onClick={() => answer(false)}>
        {t('friends.noThanks')}
      </Button>
    </section>
  )
}
