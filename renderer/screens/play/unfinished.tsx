import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import type { SaveName } from '../../../shared/solo/saves'
import type { Verified } from '../../../shared/solo/verdict'
import { SOLO_GAMES } from '../../catalog/solo'
import { callOwner } from '../../platform/owner'
import { modeName } from '../../play/modes'
import { Confirm } from '../../ui/dialogs/Dialog'

/** Enough for a player to know an unfinished game by. */
export function SaveSummary({ save: { run, summary } }: { save: Verified }): ReactElement {
  const { t } = useTranslation()
  return (
    <p className="display">
      {t(`${run.game}.name`)} · {modeName(t, SOLO_GAMES[run.game], run.mode)} · {t('solo.points', summary)}
    </p>
  )
}

/** Reads the save afresh: another tab may have played on since it was shown. */
export function continueLatest(save: SaveName, onContinue: (run: Run) => void, onGone?: () => void): void {
  void callOwner('saves.get', save).then((latest) => (latest?.ok ? onContinue(latest.run) : onGone?.()))
}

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
