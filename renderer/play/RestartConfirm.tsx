import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Confirm } from '../ui/Confirm'

export function RestartConfirm(props: { onConfirm: () => void; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  return (
    <Confirm
      title={t('solo.restart.title')}
      text={t('solo.restart.text')}
      action={t('solo.restart.action')}
      {...props}
    />
  )
}
