import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { GameId } from '../../shared/solo/rules'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { SOLO_GAMES } from './games'

interface HelpDialogProps {
  game: GameId
  mode: string
  action?: string
  onClose: () => void
}

export function HelpDialog({ game, mode, action, onClose }: HelpDialogProps): ReactElement {
  const { t } = useTranslation()
  const { HowToPlay, describeMode } = SOLO_GAMES[game]
  return (
    <Dialog isWide title={`${t('solo.help')} · ${describeMode(t, mode).name}`} onClose={onClose}>
      <HowToPlay mode={mode} />
      <div className="dialog-actions">
        <Button look="go" data-autofocus onClick={onClose}>
          {action ?? t('ok')}
        </Button>
      </div>
    </Dialog>
  )
}
