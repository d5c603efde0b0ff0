import { Power } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/controls/Button'
import { Confirm, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { useAnswer } from '../useAnswer'
import { TonightTable } from './Tonight'

function EndParty(buttons: Record<'onConfirm' | 'onClose', () => void>): ReactElement {
  const { t } = useTranslation()
  const { table = [] } = useAnswer('table', {})
  return (
    <Confirm title={t('hall.endPartyTitle')} text={t('hall.endPartyText')} action={t('hall.endParty')} {...buttons}>
      {table.length > 1 && (
        <section className="final-table stack" tabIndex={0} aria-label={t('tonight.title')}>
          <h3>{t('tonight.title')}</h3>
          <TonightTable table={table} />
        </section>
      )}
    </Confirm>
  )
}

/** Back to the home screen. At the owner's own party that ends it for everyone, so it asks. */
export function ExitButton({ look = 'bare' }: { look?: 'bare' | 'danger' }): ReactElement | null {
  const { t } = useTranslation()
  const { visit, send } = useParty()
  const { onExit, hosting } = visit
  if (!onExit) return null
  if (visit.practice)
    return (
      <Button look={look} icon={Power} onClick={onExit}>
        {t('practise.end')}
      </Button>
    )
  if (!hosting) {
    return (
      <Button look={look} icon={Power} onClick={() => void send('leave room', {}, { quiet: true }).then(onExit)}>
        {t('hall.leaveParty')}
      </Button>
    )
  }
  return (
    <DialogButton look={look} icon={Power} dialog={(close) => <EndParty onConfirm={onExit} onClose={close} />}>
      {t('hall.endParty')}
    </DialogButton>
  )
}
