import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Verified } from '../../../shared/solo/verdict'
import { SOLO_GAMES } from '../../catalog/solo'
import { modeName } from '../../play/modes'

/** Enough for a player to know an unfinished game by. */
export function SaveSummary({ save: { run, summary } }: { save: Verified }): ReactElement {
  const { t } = useTranslation()
  return (
    <p className="display">
      {t(`${run.game}.name`)} · {modeName(t, SOLO_GAMES[run.game], run.mode)} · {t('solo.points', summary)}
    </p>
  )
}
