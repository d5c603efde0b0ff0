import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlayedRound } from '../../../shared/formats/results'
import { gameName, textOf } from '../../i18n'
import { Standings } from '../../ui/scores/Standings'

/** One round in its own game's points, and why it ended early if it did. */
export function RoundScores({ round, youId }: { round: PlayedRound; youId: string | undefined }): ReactElement {
  const { t } = useTranslation()
  return (
    <div className="cup-round">
      <h2 className="one-line">{gameName(t, round.game)}</h2>
      {round.cutShort && (
        <p className="quiet">{textOf(t, `${round.game}.endings.${round.cutShort}`) || t('results.endedEarly')}</p>
      )}
      <Standings players={round.players} youId={youId} />
    </div>
  )
}
