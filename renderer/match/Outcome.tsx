import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Place } from '../../shared/formats/results'
import { Podium, Standings } from '../ui/scores/Standings'

interface OutcomeProps {
  places: readonly Place[]
  ending: 'played' | 'tooFew' | 'stopped'
  /** In place of the winners' names. */
  headline?: string | undefined
  youId?: string | undefined
  isLive?: boolean | undefined
  awards?: ReactNode
  children: ReactNode
}

/** A finished match: the podium, every place, and then what the game has to show. */
export function Outcome(props: OutcomeProps): ReactElement {
  const { places, ending, headline, youId, isLive = false, awards, children } = props
  const { t } = useTranslation()
  return (
    <div className="stack">
      <Podium players={places} {...{ isLive, headline }} />
      {awards}
      {ending !== 'played' && <p>{t(`match.endings.${ending}`)}</p>}
      <Standings className="places-columns" players={places} youId={youId} />
      {children}
    </div>
  )
}
