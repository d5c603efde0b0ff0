import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import { Confirm } from '../../ui/dialogs/Dialog'

interface RestartConfirmProps {
  /** The one that would end, if it can be read. */
  run?: Run
  isWon: boolean
  onConfirm: () => void
  onClose: () => void
}

/** What becomes of a game that is given up. */
export function fateOf(run: Run | undefined, isWon: boolean): 'daily' | 'won' | 'takenBack' | 'challenge' | 'text' {
  if (run?.origin === 'daily') return 'daily'
  if (isWon) return 'won'
  if (run?.replaces) return 'takenBack'
  return run?.origin ? 'challenge' : 'text'
}

export function RestartConfirm({ run, isWon, ...props }: RestartConfirmProps): ReactElement {
  const { t } = useTranslation()
  return (
    <Confirm
      title={t('solo.restart.title')}
      text={t(`solo.restart.${fateOf(run, isWon)}`)}
      action={t('solo.restart.action')}
      {...props}
    />
  )
}
