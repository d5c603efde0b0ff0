import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlayedRound } from '../../../shared/formats/contests'
import { Standings } from '../race/Standings'
import { gameName } from './wording'

/** One round in its own game's points, and why it ended early if it did. */
export function RoundScores({ round, youId }: { round: PlayedRound; youId: string | undefined }): ReactElement {
  const { t } = useTranslation()
  return (
    <div className="cup-round">
      <h2 className="one-line">{gameName(t, round.game)}</h2>
      {round.cutShort && <p className="quiet">{t(`holymoly.end.endings.${round.cutShort}`)}</p>}
      <Standings players={round.players} youId={youId} />
    </div>
  )
}
