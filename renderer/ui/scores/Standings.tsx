import type { TFunction } from 'i18next'
import { Flag } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Place } from '../../../shared/formats/results'
import { useLanguage } from '../../i18n'
import { Confetti } from '../art/Confetti'
import { Avatar } from '../art/Avatar'
import { useJustMounted } from '../controls/useJustChanged'
import { useCounted, useOvertaking } from './motion'
import './Standings.css'

export type LivePlace = Place & { over?: boolean }

interface StandingsProps {
  players: readonly LivePlace[]
  youId?: string
  className?: string
  /** Goes before a player's points. */
  detail?: (player: LivePlace) => ReactNode
}

function Points({ value }: { value: number }): ReactElement {
  return <span className="places-points display">{useCounted(value).toLocaleString(useLanguage())}</span>
}

export function Standings({ players, youId, className = '', detail }: StandingsProps): ReactElement {
  const { t } = useTranslation()
  const list = useOvertaking<HTMLOListElement>(players.map(({ id }) => id))
  return (
    <ol ref={list} className={`places ${className}`} aria-label={t('results.standings')}>
      {players.map((player) => (
        <li key={player.id} aria-current={player.id === youId || undefined}>
          <span className="places-place display">{player.place}</span>
          <Avatar of={player} mood={player.left ? 'sleepy' : player.place === 1 ? 'happy' : 'boo'} />
          <bdi className="display one-line grow">{player.name}</bdi>
          {player.left && <span className="tag warn">{t('results.left')}</span>}
          {player.over && !player.left && <Flag role="img" aria-label={t('results.finished')} />}
          {detail?.(player)}
          <Points value={player.points} />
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

/** Until the winner is shown: three of the style sheet's beats, which are long on a TV. */
export const suspenseMs = (): number => ('tv' in document.documentElement.dataset ? 2700 : 0)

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
  const isInSuspense = useJustMounted(isLive ? suspenseMs() : 0)
  return (
    <header className={isLive ? 'podium podium-live' : 'podium'}>
      <h2 key={String(isInSuspense)}>{isInSuspense ? t('results.suspense') : (headline ?? winnersLine(t, players))}</h2>
      <div className="podium-steps" aria-hidden>
        {STEPS.filter((place) => onStep(players, place).length > 0).map((place) => (
          <div key={place} className="podium-step" data-place={place}>
            <div className="top-bar">
              {onStep(players, place)
                .slice(0, NAMED_WINNERS)
                .map((player) => (
                  <Avatar key={player.id} of={player} mood="happy" />
                ))}
            </div>
            <bdi className={onStep(players, place).length > 1 ? 'display podium-tie' : 'display one-line'}>
              {namesOf(onStep(players, place))}
            </bdi>
            <b className="display">{place}</b>
          </div>
        ))}
      </div>
      {isLive && !isInSuspense && onStep(players, 1).length > 0 && <Confetti />}
    </header>
  )
}
