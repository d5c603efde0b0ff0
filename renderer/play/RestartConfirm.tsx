import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../shared/formats/run'
import { Confirm } from '../ui/Confirm'

interface RestartConfirmProps {
  /** The one that would end, if it can be read. */
  run?: Run
  isWon: boolean
  onConfirm: () => void
  onClose: () => void
}

export function RestartConfirm({ run, isWon, ...props }: RestartConfirmProps): ReactElement {
  const { t } = useTranslation()
  return (
    <Confirm
      title={t('solo.restart.title')}
      text={t(`solo.restart.${run?.origin === 'daily' ? 'daily' : isWon ? 'won' : run?.origin ? 'challenge' : 'text'}`)}
      action={t('solo.restart.action')}
      {...props}
    />
  )
}
