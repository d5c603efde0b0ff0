import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { GameId } from '../../shared/solo/rules'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { SOLO_GAMES } from './games'
import { optionsOf } from './modes'

interface HelpDialogProps {
  game: GameId
  mode: string
  action?: string
  onClose: () => void
}

export function HelpDialog({ game, mode, action, onClose }: HelpDialogProps): ReactElement {
  const { t } = useTranslation()
  const { HowToPlay } = SOLO_GAMES[game]
  return (
    <Dialog isWide title={`${t('solo.help')} · ${optionsOf(t, game, mode)[0]?.name ?? ''}`} onClose={onClose}>
      <HowToPlay mode={mode} />
      <div className="dialog-actions">
        <Button look="go" data-autofocus onClick={onClose}>
          {action ?? t('ok')}
        </Button>
      </div>
    </Dialog>
  )
}
