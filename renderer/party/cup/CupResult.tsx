import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlayedRound } from '../../../shared/formats/results'
import { cupTable, payFor } from '../../../shared/party/places'
import type { CupView } from '../../../shared/protocol/events'
import { gameName } from '../../i18n'
import { Choice } from '../../ui/controls/fields'
import { Podium, Standings } from '../../ui/scores/Standings'
import { RoundScores } from './RoundScores'
import './cup.css'

interface CupResultProps {
  rounds: PlayedRound[]
  ending?: CupView['ending']
  youId?: string
  isLive?: boolean
  awards?: ReactNode
}

/** The podium, what each round paid, and each round's own scores. Those open on the last, which no interval has shown. */
export default function CupResult({
  rounds,
  ending = null,
  youId,
  isLive = false,
  awards,
}: CupResultProps): ReactElement {
  const { t } = useTranslation()
  const [index, setIndex] = useState(rounds.length - 1)
  const [players, round] = [cupTable(rounds), rounds[index]]
  return (
    <div className="cup-result stack">
      <Podium players={players} isLive={isLive} />
      {awards}
      {ending && ending !== 'played' && <p>{t(`cup.endings.${ending}`)}</p>}
      <Standings
        players={players}
        youId={youId}
        detail={({ id }) => <span className="quiet">{rounds.map((each) => payFor(each, id)).join(' + ')} =</span>}
      />
      <p className="quiet">{rounds.map(({ game }) => gameName(t, game)).join(' + ')}</p>
      {round && (
        <section className="cup-scores stack" aria-label={t('cup.scores')}>
          <Choice
            label={t('cup.scores')}
            options={[...rounds.keys()]}
            nameOf={(each) => String(each + 1)}
            value={index}
            onChange={setIndex}
          />
          <RoundScores round={round} youId={youId} />
        </section>
      )}
    </div>
  )
}
