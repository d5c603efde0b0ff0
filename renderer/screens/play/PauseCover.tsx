import { CircleQuestionMark, LogOut, Play, RotateCcw } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { Menu } from '../../ui/controls/Menu'
import { ChallengeCode } from '../../play/ChallengeCode'
import type { SoloGame } from '../../play/contract'
import { HelpDialog } from '../../play/HelpDialog'
import { GuideButton } from './GuideButton'
import { RestartConfirm } from './unfinished'

interface PauseCoverProps {
  game: SoloGame
  run: Run
  isWon: boolean
  onResume: () => void
  onRestart: () => void
  onLeave: () => void
}

/** Opaque, so that a pause is no free time to look for a move. */
export function PauseCover({ game, run, isWon, onResume, onRestart, onLeave }: PauseCoverProps): ReactElement {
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
          dialog={(close) => <RestartConfirm run={run} isWon={isWon} onConfirm={onRestart} onClose={close} />}
        >
          {t('solo.restart.button')}
        </DialogButton>
        <DialogButton
          icon={CircleQuestionMark}
          dialog={(close) => <HelpDialog game={game} mode={run.mode} onClose={close} />}
        >
          {t('solo.help')}
        </DialogButton>
        <GuideButton game={game} />
        <Button icon={LogOut} onClick={onLeave}>
          {t('solo.saveAndLeave')}
        </Button>
      </Menu>
      <ChallengeCode rules={game.rules} run={run} />
    </section>
  )
}
