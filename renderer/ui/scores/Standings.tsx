import type { TFunction } from 'i18next'
import { Flag } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Place } from '../../../shared/formats/results'
import { useLanguage } from '../../i18n'
import { Confetti } from '../art/Confetti'
import { Ghost } from '../art/Ghost'
import './Standings.css'

export type LivePlace = Place & { over?: boolean }

interface StandingsProps {
  players: readonly LivePlace[]
  youId?: string
  className?: string
  /** Goes before a player's points. */
  detail?: (player: LivePlace) => ReactNode
}

export function Standings({ players, youId, className = '', detail }: StandingsProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  return (
    <ol className={`places ${className}`} aria-label={t('results.standings')}>
      {players.map((player) => (
        <li key={player.id} aria-current={player.id === youId || undefined}>
          <span className="places-place display">{player.place}</span>
          <Ghost colour={player.colour} mood={player.left ? 'sleepy' : player.place === 1 ? 'happy' : 'boo'} />
          <bdi className="display one-line grow">{player.name}</bdi>
          {player.left && <span className="tag warn">{t('results.left')}</span>}
          {player.over && !player.left && <Flag role="img" aria-label={t('results.finished')} />}
          {detail?.(player)}
          <span className="places-points display">{player.points.toLocaleString(language)}</span>
        </li>
      ))}
    </ol>
  )
}

const STEPS = [1, 2, 3]
const NAMED_WINNERS = 4

/** Where nobody scored, nobody has won. */
const onStep = (players: readonly Place[], place: number): Place[] =>
  players.filter((player) => player.place === place && !player.left && players.some(({ points }) => points > 0))

const namesOf = (players: readonly Place[]): string => players.map(({ name }) => name).join(', ')

export function winnersLine(t: TFunction, players: readonly Place[]): string {
  const winners = onStep(players, 1)
  if (winners.length === 0) return t('results.noWinner')
  if (winners.length > NAMED_WINNERS) return t('results.manyWinners', { winners: winners.length })
  return t('results.winners', { count: winners.length, names: namesOf(winners) })
}

/** Those who tie stand on one step. */
export function Podium({
  players,
  isLive,
  headline,
}: {
  players: readonly Place[]
  isLive: boolean
  headline?: string
}): ReactElement {
  const { t } = useTranslation()
  return (
    <header className="podium">
      <h2>{headline ?? winnersLine(t, players)}</h2>
      <div className="podium-steps" aria-hidden>
        {STEPS.filter((place) => onStep(players, place).length > 0).map((place) => (
          <div key={place} className="podium-step" data-place={place}>
            <div className="top-bar">
              {onStep(players, place)
                .slice(0, NAMED_WINNERS)
                .map(({ id, colour }) => (
                  <Ghost key={id} colour={colour} mood="happy" />
                ))}
            </div>
            <bdi className="display one-line">{namesOf(onStep(players, place))}</bdi>
            <b className="display">{place}</b>
          </div>
        ))}
      </div>
      {isLive && onStep(players, 1).length > 0 && <Confetti />}
    </header>
  )
}
