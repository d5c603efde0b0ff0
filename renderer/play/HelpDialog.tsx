import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../ui/controls/Button'
import { Dialog } from '../ui/dialogs/Dialog'
import type { SoloGame } from './contract'
import { modeName, optionsOf } from './modes'

interface HelpDialogProps {
  game: SoloGame
  mode: string
  /** What is different this time, in a game that allows no assists. */
  rules?: string
  action?: string
  onClose: () => void
}

export function HelpDialog({ game, mode, rules, action, onClose }: HelpDialogProps): ReactElement {
  const { t } = useTranslation()
  const { HowToPlay } = game
  return (
    <Dialog
      isWide
      title={`${t('solo.help')} · ${optionsOf(t, game, mode)[0]?.name ?? modeName(t, game, mode)}`}
      onClose={onClose}
    >
      {rules && <p className="howto-note">{rules}</p>}
      <HowToPlay mode={mode} allowsAssists={!rules} />
      <div className="dialog-actions">
        <Button look="go" data-autofocus onClick={onClose}>
          {action ?? t('ok')}
        </Button>
      </div>
    </Dialog>
  )
}
