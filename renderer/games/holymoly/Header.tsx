import type { TFunction } from 'i18next'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { MatchHeader } from '../../match/MatchHeader'
import { drawerOf, isYourTurn, type MatchProps } from './match'
import { dayName, namesOf } from './wording'

const URGENT_SECONDS = 3

function titleOf(t: TFunction, { game, youId }: MatchProps): string {
  const { name } = game.phase
  const drawerId = drawerOf(game)
  if (drawerId === youId) return t('holymoly.titles.yourTurn')
  if (drawerId !== null) return t('holymoly.titles.drawing', { name: namesOf(game.players, [drawerId]) })
  if (name === 'role') return t(game.card ? 'holymoly.titles.role' : 'holymoly.titles.roleWatching')
  return t(`holymoly.titles.${name === 'vote' || name === 'guess' || name === 'result' ? name : 'talk'}`)
}

export function Header({ match, controls }: { match: MatchProps; controls: ReactNode }): ReactElement {
  const { t } = useTranslation()
  const { phase, day, days } = match.game
  return (
    <MatchHeader
      caption={t('holymoly.dayOf', { name: dayName(t, day), day, days })}
      title={titleOf(t, match)}
      step={match.game}
      countdown={phase.name === 'handshake' ? null : match.countdown}
      urgentSeconds={isYourTurn(match) || phase.name === 'vote' || phase.name === 'guess' ? URGENT_SECONDS : 0}
      controls={controls}
    />
  )
}
