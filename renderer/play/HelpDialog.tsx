import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import type { SoloGame } from './contract'
import { optionsOf } from './modes'

interface HelpDialogProps {
  game: SoloGame
  mode: string
  isRace?: boolean
  action?: string
  onClose: () => void
}

export function HelpDialog({ game, mode, isRace = false, action, onClose }: HelpDialogProps): ReactElement {
  const { t } = useTranslation()
  const { HowToPlay } = game
  return (
    <Dialog isWide title={`${t('solo.help')} · ${optionsOf(t, game, mode)[0]?.name ?? ''}`} onClose={onClose}>
      {isRace && <p className="howto-note">{t('race.rules')}</p>}
      <HowToPlay mode={mode} allowsAssists={!isRace} />
      <div className="dialog-actions">
        <Button look="go" data-autofocus onClick={onClose}>
          {action ?? t('ok')}
        </Button>
      </div>
    </Dialog>
  )
}
