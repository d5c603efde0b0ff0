import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Titles } from '../../drawing/Picture'
import { Revealed } from '../../match/Word'
import type { StepProps } from './steps'
import { Verdict } from './Verdict'
import { accusation, namesOf } from './wording'

export function ResultStep({
  match: { game },
  phase,
  isInSuspense,
}: StepProps<'result'> & { isInSuspense: boolean }): ReactElement {
  const { t } = useTranslation()
  const counts = phase.counts.map(
    ({ playerId, votes }) => `${namesOf(game.players, [playerId])} ${t('holymoly.vote.votes', { count: votes })}`,
  )
  return (
    <section className="day-result card" tabIndex={0} aria-label={t('holymoly.steps.result')}>
      <h2>
        <span className="quiet">{t('holymoly.result.word')}</span> <Revealed word={phase.word} />
      </h2>
      <p>
        <b>{accusation(t, game.players, phase.accusedIds)}</b>
      </p>
      {counts.length > 0 && <p className="quiet">{counts.join(' · ')}</p>}
      {phase.unmasking && (
        // Laid out from the start, so that the picture does not jump when it shows.
        <div style={{ visibility: isInSuspense ? 'hidden' : 'visible' }}>
          <Verdict key={String(isInSuspense)} day={phase.unmasking} players={game.players} />
        </div>
      )}
      {phase.leading && <p className="day-leading display">{t(`holymoly.result.leading.${phase.leading}`)}</p>}
      <Titles titles={phase.titles} />
    </section>
  )
}
