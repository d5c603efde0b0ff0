import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Confirm } from '../ui/Confirm'

interface RestartConfirmProps {
  isWon: boolean
  onConfirm: () => void
  onClose: () => void
}

export function RestartConfirm({ isWon, ...props }: RestartConfirmProps): ReactElement {
  const { t } = useTranslation()
  return (
    <Confirm
      title={t('solo.restart.title')}
      text={t(isWon ? 'solo.restart.won' : 'solo.restart.text')}
      action={t('solo.restart.action')}
      {...props}
    />
  )
}
