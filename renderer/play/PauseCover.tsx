import { CircleQuestionMark, LogOut, Play, RotateCcw } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { GameId } from '../../shared/solo/rules'
import { Button } from '../ui/Button'
import { DialogButton } from '../ui/DialogButton'
import { Menu } from '../ui/Menu'
import { HelpDialog } from './HelpDialog'
import { RestartConfirm } from './RestartConfirm'

interface PauseCoverProps {
  game: GameId
  mode: string
  isWon: boolean
  onResume: () => void
  onRestart: () => void
  onLeave: () => void
}

/** Opaque, so that a pause is no free time to look for a move. */
export function PauseCover({ game, mode, isWon, onResume, onRestart, onLeave }: PauseCoverProps): ReactElement {
  const { t } = useTranslation()
  return (
    <section className="overlay pause-cover" aria-label={t('solo.paused')}>
      <h2>{t('solo.paused')}</h2>
      <Menu>
        <Button look="go" icon={Play} autoFocus onClick={onResume}>
          {t('solo.resume')}
        </Button>
        <DialogButton
          icon={RotateCcw}
          dialog={(close) => <RestartConfirm isWon={isWon} onConfirm={onRestart} onClose={close} />}
        >
          {t('solo.restart.button')}
        </DialogButton>
        <DialogButton
          icon={CircleQuestionMark}
          dialog={(close) => <HelpDialog game={game} mode={mode} onClose={close} />}
        >
          {t('solo.help')}
        </DialogButton>
        <Button icon={LogOut} onClick={onLeave}>
          {t('solo.saveAndLeave')}
        </Button>
      </Menu>
    </section>
  )
}
