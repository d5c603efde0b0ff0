import { Trophy } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { TableRow } from '../../../shared/protocol/answers'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { Standings } from '../../ui/scores/Standings'

interface TonightProps {
  table: readonly TableRow[]
  youId?: string
}

/** A table of one is no contest. */
export function TonightTable({ table, youId }: TonightProps): ReactElement | null {
  const { t } = useTranslation()
  if (table.length < 2) return null
  const record = ({ id }: { id: string }): ReactElement => (
    <small className="quiet">{t('tonight.record', { ...table.find((row) => row.id === id) })}</small>
  )
  return <Standings players={table} youId={youId} detail={record} />
}

/** The table in one line, which opens it whole. */
export function TonightButton({ table, youId }: TonightProps): ReactElement | null {
  const { t } = useTranslation()
  if (table.length < 2) return null
  return (
    <DialogButton
      look="bare"
      className="tonight"
      icon={Trophy}
      title={t('tonight.title')}
      dialog={(close) => (
        <Dialog title={t('tonight.title')} onClose={close}>
          <TonightTable {...{ table, youId }} />
          <p className="quiet">{t('tonight.rule')}</p>
        </Dialog>
      )}
    >
      {t('tonight.brief')} {table.map(({ name, points }) => `${name} ${points}`).join(' · ')}
    </DialogButton>
  )
}
